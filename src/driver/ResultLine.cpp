#include "driver/ResultLine.h"
#include "findings/Wording.h"
#include "model/ResultTable.h"

namespace lifecycle {

static StringRef nameOf(Obligation Owes) {
  switch (Owes) {
  case Obligation::Ended:
    return "ended";
  case Obligation::Joined:
    return "awaited";
  case Obligation::Ordered:
    return "ordered";
  case Obligation::AbleToFinish:
    return "able to finish";
  case Obligation::Hooked:
    return "hooked";
  case Obligation::EndedOnEveryPath:
    return "never skipped";
  case Obligation::Valid:
    return "valid";
  case Obligation::Anchored:
    return "anchored";
  case Obligation::Outlived:
    return "outlived";
  case Obligation::SignalSafe:
    return "signal-safe";
  }
  llvm_unreachable("unknown obligation");
}

static StringRef nameOf(Reason Why) {
  switch (Why) {
  case Reason::UnseenBody:
    return "UnseenBody";
  case Reason::UnknownCallee:
    return "UnknownCallee";
  case Reason::Uncatalogued:
    return "Uncatalogued";
  case Reason::HandedOut:
    return "HandedOut";
  case Reason::ManyObjects:
    return "ManyObjects";
  case Reason::UnknownGuard:
    return "UnknownGuard";
  case Reason::Handshake:
    return "Handshake";
  case Reason::Limit:
    return "Limit";
  case Reason::Unparsed:
    return "Unparsed";
  }
  llvm_unreachable("unknown reason");
}

static StringRef describe(Bound Met) {
  switch (Met) {
  case Bound::Budget:
    return "far calls are known by their mod/ref summaries";
  case Bound::CallDepth:
    return "deep calls are known by their mod/ref summaries";
  case Bound::PathDepth:
    return "deep objects are left to their own classes";
  case Bound::Temporaries:
    return "some of an expression's temporaries are not followed";
  case Bound::Contexts:
    return "some calls share a summary without their temporaries";
  case Bound::Wrapping:
    return "deeply wrapped callbacks are not followed";
  case Bound::Passes:
    return "links were still being learnt in the last pass";
  case Bound::Steps:
    return "late calls are known by their mod/ref summaries";
  }
  llvm_unreachable("unknown bound");
}

namespace {

/// Fills in a line from a verdict.
struct Speller {
  ResultLine &Line;

  void operator()(const Proof &Found) const {
    Line.Verdict = Found.RestsOn ? "assumed" : "found";
    if (!Found.By)
      return;
    Line.Evidence = Found.By->What->At;
    if (Found.By->where() && !Found.By->where()->name().empty())
      Line.Detail = (Found.By->isByDestructor() ? "by the destructor of "
                                                : "by way of ") +
                    quoted(Found.By->where());
  }
  void operator()(Excuse Why) const {
    Line.Verdict = "excused";
    Line.Detail = describe(Why);
  }
  void operator()(const Doubt &Unsure) const {
    Line.Verdict = "undecided";
    Line.Detail = (nameOf(Unsure.Why) + ": " + describe(Unsure)).str();
    Line.Evidence = Unsure.At;
  }
  void operator()(const Fault &) const { Line.Verdict = "faulty"; }
};

} // namespace

std::vector<ResultLine> spellOut(const RootModel &Model,
                                 const ResultTable &Results) {
  const AnalysisRoot &Analyzed = Model.Analyzed;
  std::vector<ResultLine> Lines;
  for (const Entry &Next : Results.entries()) {
    ResultLine &Line = Lines.emplace_back();
    Line.At = Next.Origin ? Next.Origin->site() : Analyzed.At;
    Line.Root = Analyzed.Name;
    Line.Resource = Next.Of                               ? describe(*Next.Of)
                    : Next.Owes == Obligation::SignalSafe ? "signal handler"
                    : Next.Origin ? "part " + quoted(Next.Origin->where())
                                  : "the program";
    Line.Obligation = nameOf(Next.Owes);
    std::visit(Speller{Line}, Next.Outcome);
    if (Results.isProved(Next))
      Line.Verdict = "clean";
  }
  for (const auto &[Met, At] : Model.boundsMet())
    Lines.push_back({Analyzed.At, Analyzed.Name, "its code", "followed",
                     "undecided",
                     (nameOf(Reason::Limit) + ": " + describe(Met)).str(), At});
  return Lines;
}

} // namespace lifecycle
