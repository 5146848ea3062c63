#include "runner/parse/ReadingOrder.h"

namespace lifecycle {

using namespace clang;

void ReadingOrder::mark(SourceLocation From, unsigned Turn) {
  const std::pair<FileID, unsigned> At = Sources.getDecomposedLoc(From);
  auto &OfFile = Stretches[At.first];
  auto *const Next = llvm::partition_point(
      OfFile, [&](const Stretch &S) { return S.Offset < At.second; });
  // Text that is read twice keeps the position of its first reading.
  if (Next != OfFile.end() && Next->Offset == At.second)
    Next->Turn = std::min(Next->Turn, Turn);
  else
    OfFile.insert(Next, {At.second, Turn});
}

void ReadingOrder::resumeAt(SourceLocation From) { mark(From, ++Turns); }

void ReadingOrder::suspendAt(SourceLocation From) { mark(From, Never.first); }

ReadingOrder::Position ReadingOrder::positionOf(SourceLocation Where) const {
  if (Where.isInvalid())
    return Never;
  const std::pair<FileID, unsigned> At =
      Sources.getDecomposedExpansionLoc(Where);
  const auto OfFile = Stretches.find(At.first);
  if (OfFile == Stretches.end())
    return Never;
  const auto *const Next = llvm::partition_point(
      OfFile->second, [&](const Stretch &S) { return S.Offset <= At.second; });
  if (Next == OfFile->second.begin() || std::prev(Next)->Turn == Never.first)
    return Never;
  return {std::prev(Next)->Turn, At.second};
}

} // namespace lifecycle
