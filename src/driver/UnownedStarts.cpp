#include "driver/UnownedStarts.h"
#include "program/Sites.h"
#include <set>

namespace lifecycle {

static ResourceStatus statusOf(const StartSite &Site) {
  const ResourceType &Started = *Site.Resource;
  const StringRef Call = Site.Call->Name == ConstructorName
                             ? Site.Call->Receiver->Name
                             : Site.Call->Name;
  ResourceStatus New;
  New.Kind = !Started.isWork()                   ? ResourceStatus::Client
             : Started.Runs == RunsOn::OwnThread ? ResourceStatus::Thread
                                                 : ResourceStatus::Work;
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

static void count(const ResourceStatus &Held, std::set<Location> &Counted) {
  for (const Moment &Next : Held.Moments)
    if (Next.Kind == Moment::Starts)
      Counted.insert(Next.At);
}

void addUnownedStarts(llvm::ArrayRef<StartSite> Sites,
                      std::vector<RootStatus> &Owners) {
  std::set<Location> Counted;
  for (const RootStatus &Owner : Owners)
    for (const ResourceStatus &Held : Owner.Resources)
      if (Held.IsOwed)
        count(Held, Counted);

  for (RootStatus &Owner : Owners) {
    for (ResourceStatus &Held : Owner.Resources) {
      if (!Held.IsCutOff || Counted.contains(Held.Start))
        continue;
      count(Held, Counted);
      Held.IsOwed = true;
      Held.Result = Standing::Faulty;
      Held.Remarks = {"SIGTERM ends the program without ending it"};
    }
  }

  std::vector<RootStatus> Unowned;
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
    Unowned.back().Resources.push_back(statusOf(Site));
  }
  llvm::append_range(Owners, Unowned);
}

} // namespace lifecycle
