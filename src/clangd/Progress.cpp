#include "clangd/Progress.h"

#include "report/Identity.h"

namespace lifecycle {

using llvm::json::Object;

void Progress::send(StringRef Kind) {
  Object Value{{"kind", Kind}};
  if (Kind == "begin")
    Value["title"] = "lifecycle-tidy";
  if (Kind != "end") {
    Value["message"] = LastActivity;
    Value["percentage"] = LastPercent;
  }
  Editor.notify("$/progress",
                Object{{"token", Token}, {"value", std::move(Value)}});
}

void Progress::report(StringRef Activity, unsigned Percent) {
  IsWorking = true;
  LastActivity = asUtf8(Activity);
  // A restarted run reuses its token, whose percentage must not decrease.
  LastPercent = State == Idle ? Percent : std::max(LastPercent, Percent);
  if (State == Shown)
    send("report");
  if (State != Idle)
    return;
  State = Requested;
  Token = "lifecycle-tidy-" + std::to_string(++Tokens);
  Editor.send(Object{{"id", Token},
                     {"method", "window/workDoneProgress/create"},
                     {"params", Object{{"token", Token}}}});
}

void Progress::finish() {
  IsWorking = false;
  if (State != Shown)
    return;
  send("end");
  State = Idle;
}

bool Progress::takeAnswer(const llvm::json::Value &Message) {
  if (State != Requested || textOf(Message, "id") != Token ||
      !textOf(Message, "method").empty())
    return false;
  State = partOf(Message, "error").getAsNull() ? Shown : Unsupported;
  if (State == Shown)
    send("begin");
  if (!IsWorking)
    finish();
  return true;
}

} // namespace lifecycle
