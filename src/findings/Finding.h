// What a check reports, in a form that any front end can show.
#pragma once

#include "fix/Edit.h"
#include <string>

namespace lifecycle {

struct Note {
  Location At;
  std::string Text;
};

/// How another root that shows the same fault would report it.
struct Duplicate {
  Location At;
  std::string Root;
  std::string Member;
};

struct Finding {
  StringRef Check;
  /// Which of the check's kinds of fault it is; SARIF carries it.
  StringRef Shape;
  Location At;
  std::string Message;
  std::vector<Note> Notes;
  /// How many of the leading notes are the steps of a path to the fault.
  uint32_t PathLength = 0;
  Fix Edits;
  /// Why no user of the project is likely to hit the fault. Empty for a finding
  /// that is shown by default.
  std::string WhyPedantic;
  /// Together with Check, these identify the finding across edits and changes
  /// of wording. Root is a class's full name, or "main".
  std::string Root;
  std::string Member;
  /// For a finding that stands for several faults, such as the unsafe calls of
  /// one handler: their names, sorted. A baseline excuses only those it lists.
  std::vector<std::string> Calls;
  /// A baseline may list the fault as any of these, because whether a class or
  /// one of its owners reports it depends on what can be decided about each.
  std::vector<Duplicate> Duplicates;

  /// Where the root is defined.
  Location Home;
  /// The call that starts the resource, as in the root's status.
  Location Start;
  /// The configuration treats it as an error.
  bool IsError = false;

  bool isPedantic() const { return !WhyPedantic.empty(); }

  Finding &note(Location Where, std::string Text) {
    if (Where)
      Notes.push_back({Where, std::move(Text)});
    return *this;
  }
};

} // namespace lifecycle
