#include "report/Coverage.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

namespace lifecycle {

/// Whether verdict \p A takes precedence. A fault wins, whichever owner sees
/// it. Otherwise the innermost owner wins, and then undecided beats clean.
static bool outranks(const CoveredResource &A, const CoveredResource &B) {
  const auto RankOf = [](const CoveredResource &R) {
    return std::tuple(R.Held->Result != Standing::Faulty, R.Owner->Kind,
                      R.Held->Depth, R.Held->Result == Standing::Clean);
  };
  return RankOf(A) < RankOf(B);
}

Coverage::Coverage(llvm::ArrayRef<RootStatus> Statuses, FileFilter Wanted) {
  std::map<std::pair<Location, Location>, CoveredResource> ByStart;
  for (const RootStatus &Owner : Statuses) {
    for (const ResourceStatus &Held : Owner.Resources) {
      // If vendored code starts it, use the location of the project's own call.
      const Location Start =
          Held.IsOwed && Wanted(Held.Start.File) ? Held.Start : Held.At;
      if (!Held.IsOwed || !Wanted(Start.File))
        continue;
      const CoveredResource New{&Owner, &Held};
      Owners[Held.Start].push_back(New);
      CoveredResource &Best =
          ByStart.try_emplace({Start, Held.UsersEntry}, New).first->second;
      if (outranks(New, Best))
        Best = New;
    }
  }
  // A wrapper counts once for each of its uses, unless it is faulty itself.
  for (auto Next = ByStart.begin(); Next != ByStart.end(); ++Next) {
    const auto After = std::next(Next);
    const bool HasUses = !Next->first.second && After != ByStart.end() &&
                         After->first.first == Next->first.first;
    if (!HasUses || Next->second.Held->Result == Standing::Faulty)
      Resources.push_back(Next->second);
  }
}

CoveredResource Coverage::verdictOn(CoveredResource Seen) const {
  const auto Others = Owners.find(Seen.Held->Start);
  if (Others == Owners.end())
    return Seen;
  CoveredResource Best = Seen;
  for (const CoveredResource &Other : Others->second)
    if ((Other.Owner->Kind != Owner::Class ||
         llvm::is_contained(Seen.Held->Holders, Other.Owner->Root)) &&
        Other.Owner->Kind != Owner::Program &&
        (Other.Held->UsersEntry == Seen.Held->UsersEntry ||
         Other.Held->Result == Standing::Faulty) &&
        (!Best.Held->IsOwed || outranks(Other, Best)))
      Best = Other;
  // A doubt counts only if no other owner has settled the same resource.
  const auto Counted =
      llvm::find_if(Resources, [&](const CoveredResource &Other) {
        return Other.Held->Start == Seen.Held->Start &&
               Other.Held->UsersEntry == Seen.Held->UsersEntry;
      });
  return Best.Held->Result == Standing::Undecided && Counted != Resources.end()
             ? *Counted
             : Best;
}

size_t Coverage::count(Standing Result) const {
  return llvm::count_if(Resources, [&](const CoveredResource &R) {
    return R.Held->Result == Result;
  });
}

double Coverage::percentDecided() const {
  const size_t Decided = Resources.size() - count(Standing::Undecided);
  return Resources.empty() ? 100 : 100.0 * Decided / Resources.size();
}

std::string Coverage::summary() const {
  return llvm::formatv("{0} resource{1}: {2} clean, {3} faulty, {4} undecided",
                       Resources.size(), Resources.size() == 1 ? "" : "s",
                       count(Standing::Clean), count(Standing::Faulty),
                       count(Standing::Undecided));
}

void printUndecided(const Coverage &Covered, SourceTexts &Texts,
                    llvm::raw_ostream &Out) {
  const auto Begin = [&](Location At, StringRef Label) -> llvm::raw_ostream & {
    const Position Where = Texts.locate(At);
    return Out << At.File << ':' << Where.Line << ':' << Where.Column << ": "
               << Label << ": ";
  };
  for (const auto [Owner, Held] : Covered.resources()) {
    if (Held->Result != Standing::Undecided)
      continue;
    Begin(Held->At, "undecided")
        << Held->Name << " of '" << Owner->Root << "'\n";
    for (const Question &Open : Held->Questions) {
      Begin(Open.At ? Open.At : Held->At, "doubt") << Open.Text << '\n';
      Out << "  to settle it, " << Open.Remedy << '\n';
      if (Open.Catalog.empty())
        continue;
      Out << "  if it does just this, a file in lifecycle.Catalogs can say "
             "so:\n";
      for (const StringRef Line :
           llvm::split(StringRef(Open.Catalog).rtrim(), '\n'))
        Out.indent(4) << Line << '\n';
    }
  }
}

std::vector<const RootStatus *>
ownersToDraw(llvm::ArrayRef<RootStatus> Statuses, const Coverage &Covered) {
  llvm::MapVector<const RootStatus *, Standing> Worst;
  for (const RootStatus &Next : Statuses)
    if (Next.Kind == Owner::Program &&
        (Next.Resources.size() > 1 || Next.Resources.front().Remarks.empty()))
      Worst.insert({&Next, Standing::Clean});
  for (const auto [Owner, Held] : Covered.resources())
    Worst[Owner] = std::max(Worst[Owner], Held->Result);

  std::vector<const RootStatus *> Owners;
  llvm::append_range(Owners, llvm::make_first_range(Worst));
  const auto RankOf = [&](const RootStatus *Of) {
    return std::tuple(Of->Kind == Owner::Program, Worst.lookup(Of),
                      Of->Resources.size(), Of);
  };
  llvm::sort(Owners, [&](const RootStatus *A, const RootStatus *B) {
    return RankOf(A) > RankOf(B);
  });
  return Owners;
}

} // namespace lifecycle
