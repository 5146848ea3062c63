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
  /// How many of the notes, from the first, are the steps of a path to it.
  uint32_t PathLength = 0;
  Fix Edits;
  /// Why no user of the project is likely to meet the fault. Empty for a
  /// finding that is shown by default.
  std::string WhyPedantic;
  /// With the check, these identify it across edits and changes of wording.
  /// The root is a class's full name, or "main".
  std::string Root;
  std::string Member;
  /// For a finding that stands for several faults, such as the unsafe calls of
  /// one handler: their names, sorted. A baseline excuses only those it lists.
  std::vector<std::string> Calls;
  /// A baseline may know the fault as one of these: which of a class and its
  /// owners is the first to show it depends on what can be decided about each.
  std::vector<Duplicate> Duplicates;

  /// Where the root is defined.
  Location Home;
  /// As in the root's status.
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
