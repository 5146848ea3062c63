#include "report/CheckPages.h"
#include "report/Formats.h"
#include "report/Identity.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"

using llvm::json::Array;
using llvm::json::Object;

namespace lifecycle {

static Object message(StringRef Text) { return Object{{"text", asUtf8(Text)}}; }

static Object artifact(StringRef File, const SourceTexts &Texts) {
  const bool IsInside = Texts.isInProject(File);
  const std::string Uri =
      escapeForUri(IsInside ? Texts.relative(File) : File.str());
  return IsInside ? Object{{"uri", Uri}, {"uriBaseId", "%SRCROOT%"}}
                  : Object{{"uri", "file://" + Uri}};
}

static Object region(Location Begin, Location End, SourceTexts &Texts) {
  const Position From = Texts.locate(Begin);
  const Position To = Texts.locate(End);
  return Object{{"startLine", From.Line},
                {"startColumn", From.characterColumn()},
                {"endLine", To.Line},
                {"endColumn", To.characterColumn()}};
}

static Object location(Location At, SourceTexts &Texts) {
  return Object{{"physicalLocation",
                 Object{{"artifactLocation", artifact(At.File, Texts)},
                        {"region", region(At, Texts.endOfToken(At), Texts)}}}};
}

/// All the edits of a fix are in one file.
static Object fix(const Fix &Edits, StringRef Cure, SourceTexts &Texts) {
  Array Replacements;
  for (const Edit &Next : Edits)
    Replacements.push_back(Object{
        {"deletedRegion",
         region(Next.At, {Next.At.File, Next.At.Offset + Next.Length}, Texts)},
        {"insertedContent", message(Next.Text)}});
  return Object{{"description", message(Cure)},
                {"artifactChanges",
                 Array{Object{{"artifactLocation",
                               artifact(Edits.front().At.File, Texts)},
                              {"replacements", std::move(Replacements)}}}}};
}

static Object codeFlow(const Finding &Found, SourceTexts &Texts) {
  Array Steps;
  for (const Note &Next :
       llvm::ArrayRef<Note>(Found.Notes).take_front(Found.PathLength)) {
    Object Place = location(Next.At, Texts);
    Place["message"] = message(Next.Text);
    Steps.push_back(Object{{"location", std::move(Place)}});
  }
  return Object{
      {"threadFlows", Array{Object{{"locations", std::move(Steps)}}}}};
}

static Object rule(const Check &Described) {
  std::string Help = pageOf(Described.Name);
  if (Help.empty())
    Help = (Described.Harm + " " + Described.Cure).str();
  return Object{{"id", Described.Name},
                {"shortDescription", message(Described.Summary)},
                {"fullDescription", message(Described.Harm)},
                {"help", Object{{"text", Help}, {"markdown", Help}}},
                {"defaultConfiguration", Object{{"level", "warning"}}},
                {"properties", Object{{"tags", Array{"reliability"}},
                                      {"precision", "high"}}}};
}

/// Escapes brackets, which would otherwise begin a link.
static std::string asPlainText(StringRef Text) {
  std::string Escaped;
  for (const char C : Text)
    Escaped +=
        StringRef("[]\\").contains(C) ? std::string{'\\', C} : std::string{C};
  return Escaped;
}

/// GitHub shows a related location only where the message links to it.
static Object messageWithLinks(const Finding &Found) {
  std::string Text = asPlainText(Found.Message);
  for (size_t I = 0; I < Found.Notes.size(); ++I)
    Text += "\n[" + asPlainText(Found.Notes[I].Text) + "](" +
            std::to_string(I + 1) + ")";
  return message(Text);
}

static Object result(const Finding &Found, const std::string &Fingerprint,
                     llvm::ArrayRef<Check> Checks, SourceTexts &Texts) {
  const Check *Rule = llvm::find_if(
      Checks, [&](const Check &Next) { return Next.Name == Found.Check; });
  Array Related;
  for (const Note &Next : Found.Notes) {
    Object Place = location(Next.At, Texts);
    Place["id"] = static_cast<int64_t>(Related.size() + 1);
    Place["message"] = message(Next.Text);
    Related.push_back(std::move(Place));
  }
  Object Result{{"ruleId", Found.Check},
                {"ruleIndex", Rule - Checks.begin()},
                {"level", Found.IsError ? "error" : "warning"},
                {"message", messageWithLinks(Found)},
                {"locations", Array{location(anchorOf(Found, Texts), Texts)}},
                {"relatedLocations", std::move(Related)},
                {"partialFingerprints",
                 Object{{"primaryLocationLineHash", Fingerprint}}}};
  Result["properties"] = Object{{"shape", Found.Shape}};
  if (Found.PathLength != 0)
    Result["codeFlows"] = Array{codeFlow(Found, Texts)};
  if (!Found.Edits.empty())
    Result["fixes"] = Array{fix(Found.Edits, Rule->Cure, Texts)};
  return Result;
}

static Object invocation(const RunDescription &Run, SourceTexts &Texts) {
  Array Notifications;
  for (const Note &Gap : Run.Gaps) {
    Object New{{"level", Gap.At ? "warning" : "error"},
               {"message", message(asPlainText(Gap.Text))}};
    if (Gap.At)
      New["locations"] = Array{
          Object{{"physicalLocation",
                  Object{{"artifactLocation", artifact(Gap.At.File, Texts)}}}}};
    Notifications.push_back(std::move(New));
  }
  // GitHub ignores the findings of a run that is marked as unsuccessful.
  Object Made{{"executionSuccessful", Run.IsComplete || Run.GapsAreAllowed}};
  if (!Notifications.empty())
    Made["toolExecutionNotifications"] = std::move(Notifications);
  return Made;
}

static Object counts(const RunDescription &Run) {
  const auto Number = [](size_t Count) { return static_cast<int64_t>(Count); };
  Object Counts{{"files", Number(Run.Files)},
                {"filesNotParsed", Number(Run.NotParsed)},
                {"filesSkipped", Number(Run.Skipped)},
                {"resources", Number(Run.Covered.resources().size())},
                {"proved", Number(Run.Covered.count(Standing::Clean))},
                {"faulty", Number(Run.Covered.count(Standing::Faulty))},
                {"undecided", Number(Run.Covered.count(Standing::Undecided))},
                {"hiddenAsPedantic", Number(Run.Pedantic)},
                {"hiddenByFilters", Number(Run.HiddenByFilters)},
                {"hiddenByNolint", Number(Run.HiddenByNoLint)},
                {"inBaseline", Number(Run.InBaseline)}};
  if (Run.Functions)
    Counts["functions"] = Object{{"total", Run.Functions->Total},
                                 {"readWhole", Run.Functions->ReadWhole}};
  return Counts;
}

void printSarif(llvm::ArrayRef<Finding> Findings, const RunDescription &Run,
                SourceTexts &Texts, llvm::raw_ostream &Out) {
  Array Rules;
  for (const Check &Next : Run.Checks)
    Rules.push_back(rule(Next));
  Array Results;
  for (const std::string &Fingerprint : fingerprints(Findings, Texts))
    Results.push_back(
        result(Findings[Results.size()], Fingerprint, Run.Checks, Texts));
  Object Driver{{"name", "lifecycle-tidy"},
                {"version", Run.ToolVersion},
                {"rules", std::move(Rules)}};
  const llvm::json::Value Log = Object{
      {"$schema", "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/"
                  "schemas/sarif-schema-2.1.0.json"},
      {"version", "2.1.0"},
      {"runs", Array{Object{{"tool", Object{{"driver", std::move(Driver)}}},
                            {"invocations", Array{invocation(Run, Texts)}},
                            {"properties", counts(Run)},
                            {"columnKind", "utf16CodeUnits"},
                            {"results", std::move(Results)}}}}};
  Out << llvm::formatv("{0:2}\n", Log);
}

} // namespace lifecycle
