#include "rewrite/Edits.h"

#include <limits>

namespace lifecycle::test {

constexpr unsigned BeyondAllLines = std::numeric_limits<unsigned>::max();

EditedText::Lines EditedText::originOf(unsigned Line, unsigned Column) const {
  size_t Start = 0;
  while (--Line)
    Start = Text.find('\n', Start) + 1;
  return Origins.at(Start + Column - 1);
}

bool EditedText::isAdded(unsigned Line, unsigned Column) const {
  return originOf(Line, Column).Last == BeyondAllLines;
}

bool EditedText::comesFrom(unsigned Line, unsigned Column,
                           unsigned OriginalLine) const {
  const Lines Origin = originOf(Line, Column);
  return Origin.First <= OriginalLine && OriginalLine <= Origin.Last;
}

void Edits::replace(Span Old, std::vector<Piece> New) {
  All.push_back({Old, std::move(New)});
}

void Edits::declare(unsigned Offset, std::vector<Piece> New) {
  All.push_back({{Offset, Offset}, std::move(New)});
}

EditedText Edits::apply() const {
  EditedText Out;
  write({0, static_cast<unsigned>(Original.size())}, nullptr, Out);
  return Out;
}

unsigned Edits::lineOf(unsigned Offset) const {
  return Original.take_front(Offset).count('\n') + 1;
}

void Edits::write(Span Part, const Edit *Outer, EditedText &Out) const {
  const auto Applies = [&](const Edit &Change) {
    if (!Outer)
      return true;
    if (Outer->Old.Begin == Outer->Old.End)
      return Change.Old != Part;
    // A declaration at the start of Outer was written before it.
    if (Change.Old.Begin == Change.Old.End)
      return Change.Old.Begin != Outer->Old.Begin;
    return Change.Old != Outer->Old || &Change > Outer;
  };
  unsigned Line = lineOf(Part.Begin);
  for (unsigned At = Part.Begin; At < Part.End;) {
    const Edit *Widest = nullptr;
    for (const Edit &Change : All) {
      if (Change.Old.Begin != At || !Part.contains(Change.Old) ||
          !Applies(Change))
        continue;
      if (Change.Old.End == At)
        write(Change, Out);
      else if (!Widest || Change.Old.End > Widest->Old.End)
        Widest = &Change;
    }
    if (Widest) {
      write(*Widest, Out);
      At = Widest->Old.End;
      Line = lineOf(At);
      continue;
    }
    Out.Text += Original[At];
    Out.Origins.push_back({Line, Line});
    Line += Original[At++] == '\n';
  }
}

void Edits::write(const Edit &Change, EditedText &Out) const {
  EditedText::Lines Origin{1, BeyondAllLines};
  if (Change.Old.Begin != Change.Old.End)
    Origin = {lineOf(Change.Old.Begin), lineOf(Change.Old.End - 1)};
  for (const Piece &Next : Change.New) {
    if (const auto *Kept = std::get_if<Span>(&Next)) {
      write(*Kept, &Change, Out);
    } else {
      Out.Text += std::get<std::string>(Next);
      Out.Origins.resize(Out.Text.size(), Origin);
    }
  }
}

} // namespace lifecycle::test
