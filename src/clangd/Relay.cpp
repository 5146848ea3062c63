#include "clangd/Relay.h"

#include "clangd/Presentation.h"
#include "runner/project/Database.h"
#include "support/Paths.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"

namespace lifecycle {

using llvm::json::Array;
using llvm::json::Object;
using llvm::json::Value;

/// Returns null for invalid JSON, and leaves it to the receiver to complain.
static Value parse(StringRef Text) {
  return llvm::expectedToOptional(llvm::json::parse(Text)).value_or(nullptr);
}

static bool isOfOurChecks(const Value &Diagnostic) {
  return textOf(Diagnostic, "code").starts_with("lifecycle-");
}

/// If the editor does not support related information, clangd sends each note
/// as a separate diagnostic after its parent. Those have no `source` field.
static void appendOtherChecks(const Array &OfClangd, Array &All) {
  bool IsOurs = false;
  for (const Value &Diagnostic : OfClangd) {
    if (!textOf(Diagnostic, "source").empty())
      IsOurs = isOfOurChecks(Diagnostic);
    if (!IsOurs)
      All.push_back(Diagnostic);
  }
}

void Relay::listenToEditor() {
  while (const std::optional<std::string> Text = Editor.receive()) {
    Value Message = parse(*Text);
    if (handleFromEditor(Message))
      continue;
    Clangd.forward(dropLocalHost(Message) ? llvm::formatv("{0}", Message).str()
                                          : *Text);
  }
  Clangd.hangUp();
}

void Relay::listenToClangd() {
  while (const std::optional<std::string> Text = Clangd.receive())
    if (!handleFromClangd(parse(*Text)))
      Editor.forward(*Text);
}

void Relay::initialize(const Value &Parameters) {
  const Value &Able = partOf(Parameters, "capabilities");
  if (partOf(Able, "window.workDoneProgress") == true)
    Status.enable();
  TakesActions =
      partOf(Able, "textDocument.codeAction.codeActionLiteralSupport")
          .getAsObject() != nullptr;
  TakesRelated =
      partOf(Able, "textDocument.publishDiagnostics.relatedInformation") ==
      true;
  EditorsDatabase =
      textOf(Parameters, "initializationOptions.compilationDatabasePath");
}

bool Relay::handleFromEditor(const Value &Message) {
  const std::lock_guard Hold(Guard);
  const StringRef Method = textOf(Message, "method");
  const Value &Parameters = partOf(Message, "params");
  if (Method == "initialize")
    initialize(Parameters);
  else if (Method == "textDocument/codeAction")
    AskedForActions.push_back(Message);
  else if (Method == "textDocument/didOpen")
    Files.open(Parameters);
  else if (Method == "textDocument/didChange")
    Files.change(Parameters);
  else if (Method == "textDocument/didClose")
    Files.close(Parameters);

  if (Method.starts_with("textDocument/did") ||
      Method == "workspace/didChangeWatchedFiles")
    judgeAgain();
  return Status.takeAnswer(Message);
}

bool Relay::handleFromClangd(const Value &Message) {
  const std::lock_guard Hold(Guard);
  for (const StringRef Units :
       {textOf(Message, "result.offsetEncoding"),
        textOf(Message, "result.capabilities.positionEncoding")})
    if (Units == "utf-8" || Units == "utf-32")
      Files.Units = Units == "utf-8" ? Encoding::Utf8 : Encoding::Utf32;

  const StringRef Method = textOf(Message, "method");
  if (Method != "textDocument/publishDiagnostics")
    return Method.empty() && addFixes(Message);
  const auto Open = Files.Open.find(pathOf(textOf(Message, "params.uri")));
  if (Open == Files.Open.end())
    return false;
  Open->second.Published = partOf(Message, "params");
  publish(Open->first, Open->second);
  return true;
}

bool Relay::addFixes(const Value &Answer) {
  const auto Answered = llvm::find_if(AskedForActions, [&](const Value &Asked) {
    return partOf(Asked, "id") == partOf(Answer, "id");
  });
  if (Answered == AskedForActions.end())
    return false;
  const Value Asked = partOf(*Answered, "params");
  AskedForActions.erase(Answered);

  const std::string File = pathOf(textOf(Asked, "textDocument.uri"));
  const ProjectVerdict *Verdict = verdictOn(File);
  const Array *Offered = partOf(Answer, "result").getAsArray();
  const Array *Only = partOf(Asked, "context.only").getAsArray();
  if (!Verdict || !Offered || (Only && !llvm::is_contained(*Only, "quickfix")))
    return false;
  Array All = Presentation(*Verdict, Files, TakesRelated)
                  .fixesIn(File, partOf(Asked, "range"), TakesActions);
  // The checks may have run in clangd, too, before the verdict came.
  const auto IsOurs = [](const Value &Action) {
    const Array *For = partOf(Action, "diagnostics").getAsArray();
    return For && llvm::any_of(*For, isOfOurChecks);
  };
  llvm::copy_if(*Offered, std::back_inserter(All), std::not_fn(IsOurs));
  Editor.send(Object{{"id", partOf(Answer, "id")}, {"result", std::move(All)}});
  return true;
}

const ProjectVerdict *Relay::verdictOn(StringRef File) const {
  const auto Open = Files.Open.find(File);
  const auto Found =
      Verdicts.find(Open == Files.Open.end() ? "" : Open->second.Project);
  return Found != Verdicts.end() && Found->second.Judged.contains(File)
             ? &Found->second
             : nullptr;
}

void Relay::publish(const std::string &File, const Document &Shown) {
  const Array *OfClangd = partOf(Shown.Published, "diagnostics").getAsArray();
  if (!OfClangd)
    return;
  Object Parameters = *Shown.Published.getAsObject();
  // The editor may know the file only by its own form of the URI.
  if (spelledPathOf(textOf(Shown.Published, "uri")) == spelledPathOf(Shown.Uri))
    Parameters["uri"] = Shown.Uri;
  if (const ProjectVerdict *Verdict = verdictOn(File)) {
    Array All = Presentation(*Verdict, Files, TakesRelated).diagnosticsIn(File);
    appendOtherChecks(*OfClangd, All);
    Parameters["diagnostics"] = std::move(All);
  }
  Editor.notify("textDocument/publishDiagnostics", std::move(Parameters));
}

void Relay::judgeAgain() {
  std::set<std::string> InUse;
  for (const auto &[File, Open] : Files.Open)
    if (!Open.Project.empty() && InUse.insert(Open.Project).second)
      Judge.request(Open.Project, Files.texts());
}

bool Relay::takeOver(StringRef File, StringRef NamedDatabase) {
  const std::lock_guard Hold(Guard);
  const auto Open = Files.Open.find(realPath(File));
  if (Open == Files.Open.end())
    return false;
  if (std::string &Project = Open->second.Project; Project.empty()) {
    Project = EditorsDatabase.empty() ? NamedDatabase : EditorsDatabase;
    if (Project.empty())
      Project = Database::search(llvm::sys::path::parent_path(File));
    judgeAgain();
  }
  return verdictOn(Open->first) != nullptr;
}

void Relay::progressed(StringRef Activity, unsigned Percent) {
  const std::lock_guard Hold(Guard);
  Status.report(Activity, Percent);
}

void Relay::judged(const std::string &Project, ProjectVerdict Verdict) {
  const std::lock_guard Hold(Guard);
  ProjectVerdict &Kept = Verdicts[Project];
  const llvm::StringSet<> Before =
      std::exchange(Kept, std::move(Verdict)).Judged;
  // Skip versions that clangd has not parsed yet. Our findings are added when
  // it publishes its own diagnostics for them.
  for (const auto &[File, Open] : Files.Open)
    if ((Before.contains(File) || Kept.Judged.contains(File)) &&
        partOf(Open.Published, "version") == Open.Version)
      publish(File, Open);
}

void Relay::rested() {
  const std::lock_guard Hold(Guard);
  if (!Judge.isBehind())
    Status.finish();
}

} // namespace lifecycle
