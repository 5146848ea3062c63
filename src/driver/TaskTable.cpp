#include "driver/TaskTable.h"
#include "findings/Wording.h"
#include "relations/Locks.h"
#include "relations/Tasks.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"

namespace lifecycle {

static std::string describeLocks(const Step &S) {
  std::vector<std::string> Names;
  for (const Event *Lock : locksHeldAt(S))
    Names.push_back(quoted(Lock->Where->representative()));
  return Names.empty() ? "" : ", holding " + llvm::join(Names, " and ");
}

static std::string describeExit(const Condition *Until) {
  std::vector<std::string> Names;
  for (const AccessPath *Tested : testedBy(Until))
    if (!Tested->name().empty())
      Names.push_back(quoted(Tested));
  return Names.empty() ? "" : ", testing " + llvm::join(Names, " and ");
}

/// Empty for a step that says nothing about how the task ends.
static std::string describeStep(const Step &S) {
  if (S.does(EventKind::Loop) && !S.In->Of->Counted && !S.In->Parent->Loop)
    return "loops" + describeExit(S.What->Until);
  if (!S.where())
    return "";
  if (S.does(Effect::Lock))
    return "locks " + quoted(S.where());
  if (S.does(Effect::Block | Effect::Serve))
    return (S.does(Effect::Timed) ? "waits for a time on " : "blocks on ") +
           quoted(S.where()) + describeExit(S.What->Until) + describeLocks(S);
  return "";
}

TaskDescription describeTask(const Task &Described) {
  const Resource &Work = Described.Work;
  TaskDescription Made{Work.start().site(), {}};
  Made.Lines.push_back(
      {Made.At, (Described.Model.Analyzed.Name + ": " + describe(Work)).str()});
  llvm::StringSet<> Said;
  const auto Add = [&](Location At, const std::string &Text) {
    if (!Text.empty() && Said.insert(Text).second)
      Made.Lines.push_back({At, "  " + Text});
  };
  const auto AddEntries = [&](llvm::ArrayRef<const EntryPoint *> Roots,
                              const std::string &Verb) {
    for (const EntryPoint *Root : Roots)
      for (const Item &Next : Root->Root->Items)
        if (const Function *Entry = Next.Nested ? Next.Nested->Called : nullptr)
          Add(Entry->At,
              Verb + (Entry->Name.empty() ? "a lambda"
                                          : "'" + Entry->Name.str() + "'"));
  };
  AddEntries(Work.Bodies, "runs ");
  AddEntries(Work.PostedCallbacks, "runs the callback ");
  for (const auto &[Used, Use] : Described.Uses)
    if (Used->Depth == 1)
      Add(Use->site(), "uses " + quoted(Used));
  Described.find([&](const Step &S) {
    Add(S.site(), describeStep(S));
    return false;
  });
  if (const Step *Stop = Described.Ended.stop())
    Add(Stop->site(), "is told to stop in " + describe(*Stop->Owner));
  for (const Step *Join : Described.Joins)
    if (Join->does(Effect::Wait))
      Add(Join->site(),
          "is joined in " + describe(*Join->Owner) + describeLocks(*Join));
  if (const Step *Detach = Described.Ended.detach())
    Add(Detach->site(), "is detached");
  return Made;
}

} // namespace lifecycle
