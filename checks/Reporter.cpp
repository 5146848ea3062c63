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
  return New.Found;
}

Finding &Reporter::report(Location At, std::string Message, const Step &Start,
                          Location Cause) {
  Finding &Found = report(At, std::move(Message));
  Entry &New = Entries.back();
  New.Fault = {Start.What->At, Cause};
  Found.Member = New.Member = Start.where()->topMember()->name();
  New.Subject = Model->subject()->Self;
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

std::vector<Finding> Reporter::finish() {
  std::set<std::tuple<Location, Location, StringRef>> Faults;
  for (const Entry &E : Entries)
    if (E.Subject)
      Faults.emplace(E.Fault.first, E.Fault.second, E.Subject->Name);

  std::vector<Finding> Kept;
  std::set<std::tuple<Location, StringRef, StringRef>> Shown;
  std::vector<Entry *> Sorted;
  for (Entry &E : Entries)
    Sorted.push_back(&E);
  llvm::sort(Sorted, [](const Entry *A, const Entry *B) {
    return std::tie(A->Found.At, A->Found.Check, A->Found.Message, A->Fault) <
           std::tie(B->Found.At, B->Found.Check, B->Found.Message, B->Fault);
  });
  for (Entry *E : Sorted) {
    const bool IsParts = llvm::any_of(E->Parts, [&](const Type *Part) {
      return isIgnored(Part) ||
             (Part->Name != E->Subject->Name &&
              Faults.contains({E->Fault.first, E->Fault.second, Part->Name}));
    });
    if (!IsParts && !isIgnored(E->Subject) &&
        Shown.emplace(E->Found.At, E->Found.Check, E->Member).second)
      Kept.push_back(std::move(E->Found));
  }
  return Kept;
}

} // namespace lifecycle
