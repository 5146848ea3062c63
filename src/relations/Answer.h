// The result of a relation: yes, no, or unknown with a reason.
#pragma once

#include "model/Doubt.h"

namespace lifecycle {

/// There is no default constructor, so that each answer is chosen explicitly.
class Answer {
public:
  static Answer yes() { return {true, std::nullopt}; }
  static Answer no() { return {false, std::nullopt}; }
  static Answer unknown(const Doubt &Why) { return {false, Why}; }
  /// Yes, unless there is a doubt.
  static Answer yesUnless(const std::optional<Doubt> &Why) {
    return {!Why, Why};
  }

  bool isYes() const { return IsYes; }
  bool isNo() const { return !IsYes && !Why; }
  /// Set if the answer is unknown.
  const std::optional<Doubt> &doubt() const { return Why; }

private:
  Answer(bool IsYes, const std::optional<Doubt> &Why)
      : IsYes(IsYes), Why(Why) {}

  bool IsYes;
  std::optional<Doubt> Why;
};

} // namespace lifecycle
