// Verdicts of an earlier run, which stand while what they looked up does.

#pragma once

#include "checks/Checks.h"
#include "checks/Reporter.h"
#include "program/Answers.h"
#include <map>

namespace lifecycle {

/// What came of one subject.
struct Ruling {
  SubjectReport Said;
  /// It has no findings: those come of all the subjects' faults together.
  Results Rest;
};

struct Precedent {
  /// As Answers::identify() gives it.
  uint64_t Subject = 0;
  /// Positions in Precedents::Lookups.
  std::vector<uint32_t> Basis;
  Ruling Given;
};

struct Precedents {
  /// As Answers::outline() gives it.
  uint64_t Outline = 0;
  /// Each with its answer.
  std::vector<std::pair<Lookup, uint64_t>> Lookups;
  std::vector<Precedent> OfSubjects;
  /// How many of those an earlier run had set.
  size_t Upheld = 0;
};

/// Carries precedents over from an earlier state of a program to this one.
class Appeal {
public:
  Appeal(const ProgramIndex &Index, TextSource TextOf, Precedents Given);

  /// The earlier ruling, if all that it looked up still has the same answer.
  std::optional<Ruling> uphold(const Subject &Judged);
  void record(const Subject &Judged, Ruling Given,
              llvm::ArrayRef<Lookup> Basis);

  /// What was upheld or recorded.
  Precedents finish() { return std::move(Current); }

private:
  /// Answers it, if it is new, and gives its position among the current ones.
  uint32_t ask(const Lookup &Asked);

  Answers Program;
  Precedents Earlier;
  Precedents Current;
  std::map<uint64_t, Precedent *> BySubject;
  std::map<Lookup, uint32_t> Positions;
  /// The current position of each earlier look-up that has been asked again.
  std::vector<std::optional<uint32_t>> Moved;
};

} // namespace lifecycle
