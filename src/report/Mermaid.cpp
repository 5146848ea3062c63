#include "report/Formats.h"
#include "report/Identity.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include <optional>

namespace lifecycle {

/// GitHub does not render a diagram of over 50,000 characters or 500 edges.
constexpr size_t MostNodes = 200;
/// Leaves room within the 50,000 for the closing lines, and for two labels
/// after the last length check. Escaping can make a label five times as long.
constexpr size_t MostCharacters = 45'000;
constexpr size_t LongestLabel = 400;

namespace {

/// A member, local or global, with all the resources that it holds.
struct Part {
  std::string Label;
  Standing Result = Standing::Clean;
  /// The shutdown step that ends the last of them; 0 if it affects none.
  uint32_t Turn = 0;
  size_t Resources = 0;
};

} // namespace

/// Cuts out the middle, because the end of a label has the object's own name.
static std::string shortened(StringRef Text) {
  if (Text.size() <= LongestLabel)
    return Text.str();
  constexpr size_t Half = LongestLabel / 2;
  return (Text.take_front(Half) + "..." + Text.take_back(Half)).str();
}

/// Escapes, as entities, the characters that Mermaid or Markdown may interpret.
static std::string asLabel(StringRef Text) {
  std::string Label;
  for (const char C : asUtf8(shortened(Text)))
    Label +=
        llvm::isAlnum(C) || !llvm::isASCII(C) || StringRef(" '.,_").contains(C)
            ? std::string{C}
            : "#" + std::to_string(C) + ";";
  return '"' + Label + '"';
}

static std::vector<Part> partsInOrder(const RootStatus &Owner,
                                      const Coverage &Covered) {
  llvm::MapVector<StringRef, Part> ByName;
  for (const ResourceStatus &Held : Owner.Resources) {
    const ResourceStatus &Verdict = *Covered.verdictOn({&Owner, &Held}).Held;
    if (Held.Kind == ResourceStatus::Signal || !Verdict.IsOwed)
      continue;
    Part &Whole = ByName[Held.Part.empty() ? Held.Name : Held.Part];
    Whole.Label =
        ++Whole.Resources == 1 || Held.Part.empty()
            ? Held.Name
            : Held.Part + ", " + std::to_string(Whole.Resources) + " resources";
    Whole.Result = std::max(Whole.Result, Verdict.Result);
    for (const Moment &Next : Held.Moments)
      Whole.Turn = std::max(Whole.Turn, Next.Turn);
  }
  std::vector<Part> Parts;
  llvm::append_range(Parts, llvm::make_second_range(ByName));
  llvm::sort(Parts, [](const Part &A, const Part &B) {
    return std::tie(A.Turn, A.Label) < std::tie(B.Turn, B.Label);
  });
  return Parts;
}

static bool hasRoom(llvm::raw_string_ostream &Diagram) {
  return Diagram.str().size() < MostCharacters;
}

/// Numbers the nodes from \p First, and returns how many it drew.
static size_t drawOwner(const RootStatus &Owner, const Coverage &Covered,
                        size_t First, llvm::raw_string_ostream &Out) {
  std::vector<Part> Parts = partsInOrder(Owner, Covered);
  if (Owner.Kind == Owner::Program) {
    const ResourceStatus &Signal = Owner.Resources.front();
    const bool IsService = Signal.IsOwed || Signal.Remarks.empty();
    // Clean parts outside the shutdown are drawn with their owning classes.
    llvm::erase_if(Parts, [](const Part &P) {
      return P.Turn == 0 && P.Result == Standing::Clean;
    });
    Parts.insert(Parts.begin(),
                 {IsService ? "SIGTERM" : "main", Signal.Result, 1});
    Parts.push_back({Signal.Result == Standing::Faulty ? "killed" : "exit",
                     Signal.Result, 1});
  }
  const StringRef File = llvm::sys::path::filename(Owner.At.File);
  Out << "  subgraph o" << First << '['
      << asLabel(Owner.Root + " in " + File.str()) << "]\n    direction LR\n";
  size_t Node = First;
  std::optional<size_t> Previous;
  for (const Part &Next : llvm::ArrayRef<Part>(Parts).take_front(MostNodes)) {
    const bool IsFine = Next.Result == Standing::Clean;
    Out << "    n" << Node << '['
        << asLabel(Next.Label +
                   (IsFine ? "" : ", " + nameOf(Next.Result).str()))
        << ']';
    Out << (IsFine ? "" : ":::" + nameOf(Next.Result).str()) << '\n';
    // A part that the shutdown does not reach gets no edges.
    if (Next.Turn != 0 && Previous)
      Out << "    n" << *Previous << " --> n" << Node << '\n';
    if (Next.Turn != 0)
      Previous = Node;
    ++Node;
    if (!hasRoom(Out))
      break;
  }
  if (const size_t Left = Parts.size() - (Node - First); Left != 0)
    Out << "    more" << First << "[\"" << Left << " more parts\"]\n";
  Out << "  end\n";
  return Node - First;
}

void printMermaid(const RunDescription &Run, llvm::raw_ostream &Out) {
  const std::vector<const RootStatus *> Owners =
      ownersToDraw(Run.Statuses, Run.Covered);
  std::string Subgraphs;
  llvm::raw_string_ostream Diagram(Subgraphs);
  size_t Nodes = 0;
  size_t Drawn = 0;
  for (; Drawn < Owners.size() && Nodes < MostNodes && hasRoom(Diagram);
       ++Drawn)
    Nodes += drawOwner(*Owners[Drawn], Run.Covered, Nodes, Diagram);
  Out << "```mermaid\nflowchart LR\n" << Diagram.str();
  if (Drawn < Owners.size())
    Out << "  more[\"" << Owners.size() - Drawn << " more owners\"]\n";
  if (Owners.empty())
    Out << "  none[\"no resource was found\"]\n";
  Out << "  classDef faulty fill:#ffd7d5,stroke:#cf222e,color:#000\n"
         "  classDef undecided fill:#fff1b8,stroke:#9a6700,color:#000\n```\n\n"
      << Run.Covered.summary()
      << (Run.IsComplete ? ".\n" : ". The run was incomplete.\n");
}

} // namespace lifecycle
