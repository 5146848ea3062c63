#include "runner/project/UnusedNoLint.h"
#include "clang-tidy/GlobList.h"
#include "llvm/ADT/StringExtras.h"

namespace lifecycle {

const Check &unusedNoLintCheck() {
  static constexpr Check Unused{
      "lifecycle-unused-nolint", nullptr, "A NOLINT comment hides no finding",
      "It would hide the next fault on its lines without anyone's noticing.",
      "Remove the check from the comment."};
  return Unused;
}

namespace {

struct Directive {
  /// The text between its parentheses, in the file's own buffer.
  StringRef Checks;
  unsigned FirstLine = 0;
  unsigned LastLine = 0;
};

} // namespace

static std::vector<Directive> findDirectives(StringRef File,
                                             SourceTexts &Texts) {
  constexpr llvm::StringLiteral Keyword = "NOLINT";
  const StringRef Text = Texts.contentOf(File);
  std::vector<Directive> Found;
  std::vector<Directive> Open;
  for (size_t At = 0; (At = Text.find(Keyword, At)) != StringRef::npos;
       At += Keyword.size()) {
    StringRef Rest = Text.substr(At + Keyword.size()).split('\n').first;
    const StringRef Kind = Rest.take_while(llvm::isAlpha);
    Rest = Rest.drop_front(Kind.size());
    if (!Rest.consume_front("(") || !Rest.contains(')'))
      continue;
    const unsigned Line = Texts.locate({File, static_cast<uint32_t>(At)}).Line;
    const StringRef Checks = Rest.split(')').first;
    if (Kind.empty()) {
      Found.push_back({Checks, Line, Line});
    } else if (Kind == "NEXTLINE") {
      Found.push_back({Checks, Line + 1, Line + 1});
    } else if (Kind == "BEGIN") {
      Open.push_back({Checks, Line});
    } else if (Kind == "END" && !Open.empty()) {
      Found.push_back({Open.back().Checks, Open.back().FirstLine, Line});
      Open.pop_back();
    }
  }
  return Found;
}

/// Returns the project's own parsed files, keyed by real path. Files with
/// errors are omitted, since their findings are not known.
static std::map<std::string, StringRef>
findCheckedFiles(const ProjectLoader &Loaded) {
  llvm::StringMap<bool> IsSound;
  for (const Source &Next : Loaded.Sources)
    for (const auto &Input : Next.Parsed.Inputs)
      IsSound.try_emplace(Input.first, true).first->second &=
          Next.Parsed.Errors.empty() && Next.Parsed.brokenFunctions() == 0;
  std::map<std::string, StringRef> Files;
  for (const Source &Next : Loaded.Sources)
    for (const auto &Input : Next.Parsed.Inputs)
      if (std::exchange(IsSound[Input.first], false) &&
          Loaded.isReported(Input.first) &&
          isUnder(spellFrom(Loaded.Project.root(), Input.first),
                  Loaded.Project.root()))
        Files.try_emplace(realPath(Input.first), Input.first);
  return Files;
}

std::vector<Finding> findUnusedNoLint(const ProjectLoader &Loaded,
                                      const ShownResults &Found,
                                      SourceTexts &Texts) {
  std::vector<Finding> Unused;
  for (const auto &[Real, File] : findCheckedFiles(Loaded)) {
    for (const Directive &Next : findDirectives(File, Texts)) {
      for (StringRef Glob : llvm::split(Next.Checks, ',')) {
        Glob = Glob.trim();
        if (Glob.split('-').first != "lifecycle")
          continue;
        const clang::tidy::GlobList Names(Glob);
        const auto IsHidden = [&, Real = Real,
                               File = File](const FindingPlace &Made) {
          if (Made.File != Real || !Names.contains(Made.Check))
            return false;
          const unsigned Line = Texts.locate({File, Made.Offset}).Line;
          return Next.FirstLine <= Line && Line <= Next.LastLine;
        };
        if (llvm::any_of(Found.Everywhere, IsHidden))
          continue;
        Finding &New = Unused.emplace_back();
        New.Check = unusedNoLintCheck().Name;
        New.Shape = "unused-nolint";
        New.At = New.Home = {File,
                             static_cast<uint32_t>(
                                 Glob.begin() - Texts.contentOf(File).begin())};
        New.Message = ("this NOLINT hides no finding of '" + Glob + "'").str();
        New.Root = "NOLINT";
        New.Member = Glob.str();
      }
    }
  }
  return Unused;
}

} // namespace lifecycle
