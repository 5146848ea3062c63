#include "clangd/Presentation.h"

#include "clangd/Channel.h"
#include "report/Identity.h"
#include "support/Paths.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"

namespace lifecycle {

using llvm::json::Array;
using llvm::json::Object;
using llvm::json::Value;

constexpr int ErrorSeverity = 1;
constexpr int WarningSeverity = 2;

static std::string capitalised(std::string Message) {
  if (!Message.empty())
    Message.front() = llvm::toUpper(Message.front());
  return Message;
}

/// A finding in a header that is not open shows at its first note.
const Mark *Presentation::anchorIn(StringRef File,
                                   const MarkedFinding &Found) const {
  if (Found.Warning.File == File)
    return &Found.Warning;
  if (isSourceFile(Found.Warning.File) ||
      Files.Open.contains(Found.Warning.File))
    return nullptr;
  const auto First = llvm::find_if(
      Found.Notes, [&](const Mark &Note) { return Note.File == File; });
  return First == Found.Notes.end() ? nullptr : &*First;
}

std::optional<Value> Presentation::rangeOf(const Mark &Place) const {
  const StringRef Judged = Verdict.Texts.at(Place.File);
  const auto Open = Files.Open.find(Place.File);
  const StringRef Now = Open == Files.Open.end() ? Judged : Open->second.Text;
  const std::optional<size_t> Begin = carryOver(Place.Begin, Judged, Now);
  if (!Begin)
    return std::nullopt;
  const size_t End = *Begin + (Place.End - Place.Begin);
  return Object{{"start", positionAt(Now, *Begin, Files.Units)},
                {"end", positionAt(Now, End, Files.Units)}};
}

std::string Presentation::uriOf(const Mark &Place) const {
  const auto Open = Files.Open.find(Place.File);
  return Open == Files.Open.end() ? "file://" + escapeForUri(Place.File)
                                  : Open->second.Uri;
}

Array Presentation::asRelated(llvm::ArrayRef<Mark> Notes) const {
  Array Related;
  for (const Mark &Note : Notes)
    if (std::optional<Value> At = rangeOf(Note))
      Related.push_back(Object{
          {"location", Object{{"uri", uriOf(Note)}, {"range", std::move(*At)}}},
          {"message", capitalised(Note.Text)}});
  return Related;
}

std::string Presentation::asText(llvm::ArrayRef<Mark> Notes,
                                 StringRef ShownIn) const {
  std::string Text;
  for (const Mark &Note : Notes) {
    const std::optional<Value> At = rangeOf(Note);
    if (!At)
      continue;
    const auto FromOne = [&](StringRef Field) {
      return partOf(*At, Field).getAsInteger().value_or(0) + 1;
    };
    const StringRef Name = Note.File == ShownIn
                               ? llvm::sys::path::filename(Note.File)
                               : StringRef(Note.File);
    Text += llvm::formatv("\n\n{0}:{1}:{2}: note: {3}", asUtf8(Name),
                          FromOne("start.line"), FromOne("start.character"),
                          Note.Text);
  }
  return Text;
}

bool Presentation::isFixable(const MarkedFinding &Found) const {
  return !Found.Edits.empty() &&
         llvm::all_of(Found.Edits, [&](const Mark &Edit) {
           const auto Open = Files.Open.find(Edit.File);
           return Open == Files.Open.end() ||
                  Open->second.Text == Verdict.Texts.at(Edit.File);
         });
}

std::optional<Value> Presentation::describe(StringRef File,
                                            const MarkedFinding &Found) const {
  const Mark *Anchor = anchorIn(File, Found);
  std::optional<Value> Range = Anchor ? rangeOf(*Anchor) : std::nullopt;
  if (!Range)
    return std::nullopt;
  std::vector<Mark> Notes = Found.Notes;
  if (Anchor != &Found.Warning)
    Notes.insert(Notes.begin(), Found.Warning);
  const std::string Message = capitalised(Found.Warning.Text) +
                              (isFixable(Found) ? " (fix available)" : "");
  Object Diagnostic{
      {"range", std::move(*Range)},
      {"severity", Found.IsError ? ErrorSeverity : WarningSeverity},
      {"code", Found.Check},
      {"source", "clang-tidy"},
      {"message", TakesRelated ? Message : Message + asText(Notes, File)}};
  if (TakesRelated)
    Diagnostic["relatedInformation"] = asRelated(Notes);
  return Diagnostic;
}

Array Presentation::diagnosticsIn(StringRef File) const {
  Array All;
  for (const MarkedFinding &Found : Verdict.Findings)
    if (std::optional<Value> Diagnostic = describe(File, Found))
      All.push_back(std::move(*Diagnostic));
  return All;
}

Value Presentation::editOf(const MarkedFinding &Found) const {
  std::map<std::string, Array> ByUri;
  for (const Mark &Edit : Found.Edits)
    ByUri[uriOf(Edit)].push_back(
        Object{{"range", rangeOf(Edit)}, {"newText", Edit.Text}});
  Object Changes;
  for (auto &[Uri, Edits] : ByUri)
    Changes[Uri] = std::move(Edits);
  return Object{{"changes", std::move(Changes)}};
}

Array Presentation::fixesIn(StringRef File, const Value &Range,
                            bool AsActions) const {
  Array All;
  for (const MarkedFinding &Found : Verdict.Findings) {
    const std::optional<Value> Diagnostic =
        isFixable(Found) ? describe(File, Found) : std::nullopt;
    if (!Diagnostic)
      continue;
    const auto Line = partOf(*Diagnostic, "range.start.line").getAsInteger();
    if (Line < partOf(Range, "start.line").getAsInteger() ||
        Line > partOf(Range, "end.line").getAsInteger())
      continue;
    const std::string Title = "Apply fix: " + Found.Warning.Text;
    All.push_back(AsActions ? Object{{"title", Title},
                                     {"kind", "quickfix"},
                                     {"diagnostics", Array{*Diagnostic}},
                                     {"edit", editOf(Found)}}
                            : Object{{"title", Title},
                                     {"command", "clangd.applyFix"},
                                     {"arguments", Array{editOf(Found)}}});
  }
  return All;
}

} // namespace lifecycle
