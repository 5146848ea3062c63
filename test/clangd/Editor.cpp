#include "clangd/Editor.h"

#include "llvm/ADT/StringExtras.h"
#include <stdexcept>

namespace lifecycle::test {

using llvm::StringRef;
using llvm::json::Array;
using llvm::json::Object;
using llvm::json::Value;

static Command serverCommand(const std::string &Program,
                             const TemporaryDirectory &UserConfig) {
  // Indexing the standard library would take longer than all the rest.
  writeFile(UserConfig.path("clangd/config.yaml"),
            "Index: {StandardLibrary: false}\n"
            "Diagnostics: {UnusedIncludes: None}\n");
  return {"env", "XDG_CONFIG_HOME=" + UserConfig.path(""), Program,
          "--background-index=false", "--pch-storage=memory"};
}

static Value capabilities() {
  return llvm::cantFail(llvm::json::parse(R"({
    "offsetEncoding": ["utf-8"],
    "general": {"positionEncodings": ["utf-8"]},
    "window": {"workDoneProgress": true},
    "textDocument": {
      "publishDiagnostics": {"relatedInformation": true},
      "codeAction": {"codeActionLiteralSupport": {}}}})"));
}

static unsigned numberAt(const Value &In, StringRef Path) {
  return at(In, Path).getAsInteger().value_or(0);
}

Editor::Editor(const ScratchProject &Project, StringRef File,
               const std::string &Program)
    : Root(Project.root()), Server(serverCommand(Program, UserConfig)),
      RootUri("file://" + Root + "/") {
  Server.Observer = [this](const Value &Message) { observe(Message); };
  Server.request("initialize", Object{{"rootUri", RootUri},
                                      {"capabilities", capabilities()}});
  Server.notify("initialized", {});
  show(File);
}

void Editor::observe(const Value &Message) {
  const std::string Method = textAt(Message, "method");
  if (Method == "window/workDoneProgress/create")
    Server.answer(Message);
  else if (Method == "textDocument/publishDiagnostics")
    Published[textAt(Message, "params.uri")] =
        listAt(Message, "params.diagnostics");
}

void Editor::settle() {
  // The answer comes after the end of any run that began before the last edit.
  const Object Document{{"textDocument", Object{{"uri", Uri}}}};
  Server.request("textDocument/documentLink", Document);
  Server.notify("textDocument/didSave", Document);
  Server.await([](const Value &Message) {
    return textAt(Message, "params.token").starts_with("lifecycle-tidy") &&
           textAt(Message, "params.value.kind") == "end";
  });
}

void Editor::show(StringRef File) {
  TextsBehind[Uri] = Text;
  Uri = RootUri + File.str();
  if (TextsBehind.contains(Uri)) {
    Text = TextsBehind[Uri];
    return;
  }
  Text = readFile(Root + "/" + File);
  Server.notify("textDocument/didOpen",
                Object{{"textDocument", Object{{"uri", Uri},
                                               {"languageId", "cpp"},
                                               {"version", Version},
                                               {"text", Text}}}});
  awaitDiagnostics();
}

void Editor::setText(std::string New) {
  // clangd would not publish the same diagnostics again.
  if (New == Text)
    return;
  Text = std::move(New);
  change(Object{{"text", Text}});
}

void Editor::insertBefore(StringRef Word, StringRef New) {
  const size_t Offset = find(Word);
  Text.insert(Offset, New);
  change(Object{{"range", Object{{"start", positionOf(Offset)},
                                 {"end", positionOf(Offset)}}},
                {"text", New}});
}

void Editor::change(Object Change) {
  Server.notify(
      "textDocument/didChange",
      Object{{"textDocument", Object{{"uri", Uri}, {"version", ++Version}}},
             {"contentChanges", Array{std::move(Change)}},
             {"wantDiagnostics", true}});
  awaitDiagnostics();
}

void Editor::replace(StringRef Old, StringRef New) {
  setText(std::string(Text).replace(find(Old), Old.size(), New));
}

void Editor::awaitDiagnostics() {
  Server.await([&](const Value &Message) {
    return textAt(Message, "method") == "textDocument/publishDiagnostics" &&
           textAt(Message, "params.uri") == Uri &&
           at(Message, "params.version") == Version;
  });
}

Remark Editor::remark(StringRef FileUri, const Value &Range,
                      StringRef Message) const {
  FileUri.consume_front(RootUri);
  Message.consume_back(" (fix available)");
  // clangd capitalises each message; a word such as SIGTERM was so already.
  std::string Plain = Message.str();
  if (Plain.size() > 1 && !llvm::isUpper(Plain[1]))
    Plain[0] = llvm::toLower(Plain[0]);
  return {FileUri.str(), numberAt(Range, "start.line") + 1,
          numberAt(Range, "start.character") + 1, Plain};
}

std::vector<Finding> Editor::findings() const {
  std::vector<Finding> Found;
  for (const Value &D : diagnostics()) {
    if (textAt(D, "source") != "clang-tidy")
      continue;
    Found.push_back({textAt(D, "code"),
                     remark(Uri, at(D, "range"), textAt(D, "message")),
                     {}});
    for (const Value &Note : listAt(D, "relatedInformation"))
      Found.back().Notes.push_back(remark(textAt(Note, "location.uri"),
                                          at(Note, "location.range"),
                                          textAt(Note, "message")));
  }
  return Found;
}

std::vector<std::string> Editor::errors() const {
  std::vector<std::string> Messages;
  for (const Value &D : diagnostics())
    if (at(D, "severity") == 1)
      Messages.push_back(textAt(D, "message"));
  return Messages;
}

Value Editor::askAt(StringRef Method, StringRef Word) {
  return Server.request(Method, Object{{"textDocument", Object{{"uri", Uri}}},
                                       {"position", positionOf(find(Word))}});
}

Array Editor::actionsIn(Value Range, Array For) {
  return listAt(Server.request("textDocument/codeAction",
                               Object{{"textDocument", Object{{"uri", Uri}}},
                                      {"range", std::move(Range)},
                                      {"context", Object{{"diagnostics",
                                                          std::move(For)}}}}),
                "");
}

Array Editor::actionsAt(StringRef Word) {
  return actionsIn(Object{{"start", positionOf(find(Word))},
                          {"end", positionOf(find(Word) + Word.size())}},
                   {});
}

void Editor::applyQuickFix() {
  if (diagnostics().empty())
    throw std::runtime_error("there is no diagnostic to fix");
  Array Offered =
      actionsIn(at(diagnostics()[0], "range"), Array{diagnostics()[0]});
  const auto IsFix = [](const Value &A) {
    return textAt(A, "kind") == "quickfix";
  };
  if (llvm::count_if(Offered, IsFix) != 1)
    throw std::runtime_error("there is not exactly one quick fix");

  // From the end, so that no edit moves another.
  const Value &Changes = at(*llvm::find_if(Offered, IsFix), "edit.changes");
  std::multimap<size_t, Value> Edits;
  for (const Value &Edit : *Changes.getAsObject()->getArray(Uri))
    Edits.emplace(offsetOf(at(Edit, "range.start")), Edit);
  std::string New = Text;
  for (const auto &[Start, Edit] : llvm::reverse(Edits))
    New.replace(Start, offsetOf(at(Edit, "range.end")) - Start,
                textAt(Edit, "newText"));
  setText(std::move(New));
}

size_t Editor::find(StringRef Word) const {
  const size_t Offset = Text.find(Word);
  if (Offset == std::string::npos)
    throw std::runtime_error("the text lacks " + Word.str());
  return Offset;
}

Object Editor::positionOf(size_t Offset) const {
  const StringRef Before = StringRef(Text).take_front(Offset);
  return Object{{"line", Before.count('\n')},
                {"character", Offset - (Before.rfind('\n') + 1)}};
}

size_t Editor::offsetOf(const Value &Position) const {
  size_t LineStart = 0;
  for (unsigned Line = numberAt(Position, "line"); Line != 0; --Line)
    LineStart = Text.find('\n', LineStart) + 1;
  return LineStart + numberAt(Position, "character");
}

} // namespace lifecycle::test
