#include "driver/UnownedStarts.h"
#include "program/Sites.h"
#include <set>

namespace lifecycle {

static Holding holdingOf(const StartSite &Site) {
  const ResourceType &Started = *Site.Resource;
  const StringRef Call = Site.Call->Name == ConstructorName
                             ? Site.Call->Receiver->Name
                             : Site.Call->Name;
  Holding New;
  New.Kind = !Started.isWork()                   ? Holding::Client
             : Started.Runs == RunsOn::OwnThread ? Holding::Thread
                                                 : Holding::Work;
  New.Name = Started.Name + " from '" + Call.str() + "'";
  New.Start = New.At = Site.At;
  New.IsOwed = true;
  New.Result = Standing::Undecided;
  New.Moments = {{Moment::Starts, Site.At, "'" + Site.In->Name.str() + "'"}};
  New.Questions = {{Site.At,
                    "no class, struct or module was found that has to end it",
                    "keep its handle in a member, and end it in the destructor "
                    "or in a shutdown function",
                    ""}};
  return New;
}

std::vector<Account> accountForUnowned(llvm::ArrayRef<StartSite> Sites,
                                       llvm::ArrayRef<Account> Owners) {
  std::set<Location> Counted;
  for (const Account &Owner : Owners)
    for (const Holding &Held : Owner.Holdings)
      for (const Moment &Next : Held.Moments)
        if (Held.IsOwed && Next.Kind == Moment::Starts)
          Counted.insert(Next.At);

  std::vector<Account> Unowned;
  for (const StartSite &Site : Sites) {
    if (!Counted.insert(Site.At).second)
      continue;
    const Function &In = *Site.In;
    if (Unowned.empty() || Unowned.back().At != In.At) {
      const StringRef Name =
          In.Signature && !In.Signature->QualifiedName.empty()
              ? In.Signature->QualifiedName
          : In.Name.empty() ? "lambda"
                            : In.Name;
      Unowned.push_back({Name.str(), In.At, Owner::None, {}});
    }
    Unowned.back().Holdings.push_back(holdingOf(Site));
  }
  return Unowned;
}

} // namespace lifecycle
