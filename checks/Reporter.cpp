#include "checks/Reporter.h"

namespace lifecycle {

void Reporter::begin(StringRef NextCheck, const SubjectModel &NextModel) {
  Check = NextCheck;
  Model = &NextModel;
}

Finding &Reporter::report(Location At, std::string Message) {
  Entry &New = Entries.emplace_back();
  New.Found.Check = Check;
  New.Found.At = At;
  New.Found.Subject = Model->Judged.Name;
  New.Found.Message = std::move(Message);
  New.Kind = Model->Judged.Kind;
  New.Found.Home = New.Found.Start = Model->Judged.At;
  return New.Found;
}

Finding &Reporter::report(Location At, std::string Message,
                          const Function &Handler) {
  Finding &Found = report(At, std::move(Message));
  Found.Subject = Handler.Name.empty() ? "signal handler" : Handler.Name;
  Entries.back().Fault.first = Handler.At;
  return Found;
}

Finding &Reporter::report(Location At, std::string Message, const Step &Start,
                          Location Cause) {
  Finding &Found = report(At, std::move(Message));
  Entry &New = Entries.back();
  New.Fault = {Start.What->At, Cause};
  Found.Start = Start.What->At;
  Found.Member = New.Member = Start.where()->topMember()->name();
  New.Subject = Model->subject() ? Model->subject()->Self : nullptr;
  const ProgramIndex &Index = Model->Index;
  const auto AddWithBases = [&](const Type *T) {
    if (const Class *C = Index.Facts.classOf(T, At.File))
      Index.anyInHierarchy(*C, [&](const Class &Part) {
        New.Parts.push_back(Part.Self);
        return false;
      });
  };
  const auto AddHolders = [&](const Place *P) {
    for (; P && P != Model->self(); P = P->Parent) {
      llvm::for_each(P->Constructed, AddWithBases);
      for (const Type *T = P->Declared; T; T = Index.Libraries.content(T))
        AddWithBases(T);
    }
  };
  AddHolders(Start.where());
  for (const Scope *In = Start.In; In; In = In->Parent)
    AddHolders(In->Of->Receiver ? In->Of->Receiver->representative() : nullptr);
  return Found;
}

bool Reporter::isIgnored(const Type *Class) const {
  return Class &&
         llvm::any_of(Options.IgnoredClasses, [&](const llvm::GlobPattern &P) {
           return P.match(Class->Name) ||
                  P.match(Class->Name.substr(Class->Name.rfind(':') + 1));
         });
}

void Reporter::absorb(Reporter Other) {
  std::move(Other.Entries.begin(), Other.Entries.end(),
            std::back_inserter(Entries));
}

void Reporter::dropFaultsOfParts(std::vector<Entry *> &Sorted) const {
  std::set<std::tuple<Location, Location, StringRef, Owner>> Faults;
  for (const Entry &E : Entries)
    if (E.Subject)
      Faults.emplace(E.Fault.first, E.Fault.second, E.Subject->Name, E.Kind);
  llvm::erase_if(Sorted, [&](const Entry *E) {
    return isIgnored(E->Subject) ||
           llvm::any_of(E->Parts, [&](const Type *Part) {
             return isIgnored(Part) ||
                    (E->Subject && Part->Name != E->Subject->Name &&
                     Faults.contains({E->Fault.first, E->Fault.second,
                                      Part->Name, E->Kind}));
           });
  });
}

/// Classes share a start, as two owners of one wrapper do. Any other subject
/// yields to one of an earlier kind, and for a handler, to any that comes
/// first.
void Reporter::dropFaultsOfOthers(std::vector<Entry *> &Sorted) {
  std::map<Location, const Entry *> FirstToSee;
  for (const Entry *E : Sorted) {
    const Entry *&First = FirstToSee[E->Fault.first];
    First = First && First->Kind <= E->Kind ? First : E;
  }
  llvm::erase_if(Sorted, [&](const Entry *E) {
    const Entry *First = FirstToSee[E->Fault.first];
    const bool OfHandler = E->Member.empty() && E->Kind >= Owner::Installer;
    return E->Fault.first && (OfHandler ? First != E : First->Kind < E->Kind);
  });
}

std::vector<Finding> Reporter::finish() {
  std::vector<Entry *> Sorted;
  for (Entry &E : Entries)
    Sorted.push_back(&E);
  llvm::sort(Sorted, [](const Entry *A, const Entry *B) {
    return std::tie(A->Found.At, A->Found.Check, A->Found.Message, A->Fault,
                    A->Found.Home) < std::tie(B->Found.At, B->Found.Check,
                                              B->Found.Message, B->Fault,
                                              B->Found.Home);
  });
  dropFaultsOfOthers(Sorted);
  dropFaultsOfParts(Sorted);

  std::vector<Finding> Kept;
  std::set<std::tuple<Location, StringRef, std::string>> Shown;
  for (Entry *E : Sorted)
    if (Shown
            .emplace(E->Found.At, E->Found.Check,
                     E->Subject ? E->Member : E->Found.Member)
            .second)
      Kept.push_back(std::move(E->Found));
  return Kept;
}

} // namespace lifecycle
