#include "report/Formats.h"
#include "report/Identity.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/Path.h"
#include <set>

namespace lifecycle {

using llvm::json::Array;
using llvm::json::Object;
using llvm::json::Value;

/// The files of report/map, which CMake joins.
constexpr llvm::StringLiteral Page =
#include "report/MapPage.inc"
    ;
constexpr llvm::StringLiteral DataMark = "{{data}}";
constexpr unsigned LinesAround = 4;

namespace {

/// Builds the data for the page's script, including the source lines it shows.
class PageData {
public:
  PageData(const RunDescription &Run, SourceTexts &Texts)
      : Run(Run), Texts(Texts) {}

  Value describeAll(llvm::ArrayRef<Finding> Findings);

private:
  Value describe(Location At);
  Value describe(const std::string &Text) { return asUtf8(Text); }
  Value describe(const Note &Remark) {
    return Object{{"at", describe(Remark.At)}, {"text", describe(Remark.Text)}};
  }
  Value describe(const Finding &Found);
  Value describe(const Moment &When);
  Value describe(const Question &Open);

  Value describe(const RootStatus *Owner);
  Value describe(const CoveredResource &Seen);
  template <typename Range> Array list(const Range &Items) {
    Array All;
    for (const auto &Next : Items)
      All.push_back(describe(Next));
    return All;
  }
  std::string keyOf(Location Start) const {
    return asUtf8(Texts.relative(Start.File)) + ":" +
           std::to_string(Start.Offset);
  }
  Object sourceLines();

  const RunDescription &Run;
  SourceTexts &Texts;
  std::map<StringRef, std::set<unsigned>> Shown;
};

} // namespace

Value PageData::describe(Location At) {
  if (!At)
    return nullptr;
  const unsigned Line = Texts.locate(At).Line;
  for (unsigned Near = std::max(Line, LinesAround + 1) - LinesAround;
       Near <= Line + LinesAround; ++Near)
    Shown[At.File].insert(Near);
  return Object{{"file", asUtf8(Texts.relative(At.File))}, {"line", Line}};
}

Value PageData::describe(const Finding &Found) {
  return Object{{"check", Found.Check},
                {"at", describe(Found.At)},
                {"text", describe(Found.Message)},
                {"owner", describe(Found.Root)},
                {"start", keyOf(Found.Start)},
                {"notes", list(Found.Notes)}};
}

Value PageData::describe(const Moment &When) {
  return Object{{"verb", verbOf(When.Kind)},
                {"at", describe(When.At)},
                {"in", describe(When.In)},
                {"turn", When.Turn}};
}

Value PageData::describe(const Question &Open) {
  return Object{{"at", describe(Open.At)},
                {"text", describe(Open.Text)},
                {"remedy", describe(Open.Remedy)},
                {"catalog", describe(Open.Catalog)}};
}

Value PageData::describe(const CoveredResource &Seen) {
  const ResourceStatus &Held = *Seen.Held;
  const auto [Judge, Verdict] = Run.Covered.verdictOn(Seen);
  static constexpr llvm::StringLiteral Kinds[] = {"signal", "thread", "loop",
                                                  "work",   "client", "other"};
  static_assert(std::size(Kinds) == ResourceStatus::Other + 1);
  return Object{{"kind", Kinds[Held.Kind]},
                {"name", describe(Held.Name)},
                {"part", describe(Held.Part)},
                {"owner", describe(Judge->Root)},
                {"start", keyOf(Held.Start)},
                {"at", describe(Held.At)},
                {"owed", Verdict->IsOwed},
                {"standing", nameOf(Verdict->Result)},
                {"remarks", list(Verdict->Remarks)},
                {"moments", list(Held.Moments)},
                {"questions", list(Verdict->Questions)}};
}

Value PageData::describe(const RootStatus *Owner) {
  Array Resources;
  for (const ResourceStatus &Held : Owner->Resources)
    Resources.push_back(describe(CoveredResource{Owner, &Held}));
  return Object{{"name", describe(Owner->Root)},
                {"at", describe(Owner->At)},
                {"isProgram", Owner->Kind == Owner::Program},
                {"holdings", std::move(Resources)}};
}

Object PageData::sourceLines() {
  Object Files;
  for (const auto &[File, Numbers] : Shown) {
    Object Lines;
    for (const unsigned Number : Numbers)
      Lines[std::to_string(Number)] = asUtf8(Texts.lineOf(File, Number));
    Files[asUtf8(Texts.relative(File))] = std::move(Lines);
  }
  return Files;
}

Value PageData::describeAll(llvm::ArrayRef<Finding> Findings) {
  Object All{{"project", asUtf8(llvm::sys::path::filename(Texts.root()))},
             {"summary", Run.Covered.summary()},
             {"gaps", list(Run.Gaps)},
             {"findings", list(Findings)},
             {"owners", list(ownersToDraw(Run.Statuses, Run.Covered))},
             {"resources", list(Run.Covered.resources())}};
  All["sources"] = sourceLines();
  return All;
}

void printHtml(llvm::ArrayRef<Finding> Findings, const RunDescription &Run,
               SourceTexts &Texts, llvm::raw_ostream &Out) {
  const auto [Head, Tail] = Page.split(DataMark);
  Out << Head;
  // Only a '<' can end the script element, and JSON has it only in strings.
  for (const char &C :
       llvm::formatv("{0}", PageData(Run, Texts).describeAll(Findings)).str())
    Out << (C == '<' ? "\\u003c" : StringRef(&C, 1));
  Out << Tail;
}

} // namespace lifecycle
