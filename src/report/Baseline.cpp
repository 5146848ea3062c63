#include "report/Baseline.h"
#include "support/Failure.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/JSON.h"
#include <map>
#include <set>

namespace json = llvm::json;

namespace lifecycle {

constexpr int64_t FormatVersion = 1;
constexpr int DeepestNesting = 100;

// llvm::json finds this by argument-dependent lookup.
static bool fromJSON(const json::Value &Value, Identity &Entry,
                     json::Path Path) {
  json::ObjectMapper Fields(Value, Path);
  return Fields && Fields.map("file", Entry.File) &&
         Fields.map("in", Entry.Root) &&
         Fields.mapOptional("member", Entry.Member) &&
         Fields.mapOptional("calls", Entry.Calls) &&
         Fields.map("check", Entry.Check);
}

/// Guards the JSON parser, which recurses on each bracket. A baseline nests
/// only three deep.
static bool isTooDeep(StringRef Text) {
  int Depth = 0;
  bool InString = false;
  for (size_t I = 0; I < Text.size() && Depth <= DeepestNesting; ++I) {
    const char C = Text[I];
    if (C == '"')
      InString = !InString;
    else if (!InString)
      Depth += (C == '[' || C == '{') - (C == ']' || C == '}');
    else if (C == '\\')
      ++I;
  }
  return Depth > DeepestNesting;
}

llvm::Expected<std::vector<Identity>> readBaseline(llvm::MemoryBufferRef Json) {
  const auto Invalid = [&](const llvm::Twine &Why) {
    return failure(Json.getBufferIdentifier() + ": invalid baseline: " + Why);
  };
  StringRef Text = Json.getBuffer();
  Text.consume_front(ByteOrderMark);
  if (isTooDeep(Text))
    return Invalid("it is nested too deeply");
  llvm::Expected<json::Value> Parsed = json::parse(Text);
  if (!Parsed)
    return Invalid(llvm::toString(Parsed.takeError()));

  json::Path::Root Root("baseline");
  json::ObjectMapper Fields(*Parsed, Root);
  int64_t Version = 0;
  std::vector<Identity> Entries;
  if (!Fields || !Fields.map("version", Version))
    return Invalid(llvm::toString(Root.getError()));
  if (Version != FormatVersion)
    return Invalid("this release reads version " + llvm::Twine(FormatVersion) +
                   ", not " + llvm::Twine(Version));
  if (!Fields.map("findings", Entries))
    return Invalid(llvm::toString(Root.getError()));
  return Entries;
}

std::string writeBaseline(llvm::ArrayRef<Finding> Findings,
                          const SourceTexts &Texts) {
  std::vector<Identity> Entries;
  for (const Finding &Found : Findings)
    Entries.push_back(identify(Found, Texts));
  llvm::sort(Entries);

  std::string Text;
  llvm::raw_string_ostream Out(Text);
  json::OStream Json(Out, /*IndentSize=*/2);
  Json.object([&] {
    Json.attribute("version", FormatVersion);
    Json.attributeArray("findings", [&] {
      // One line per entry keeps diffs and merges simple.
      for (const Identity &Entry : Entries)
        Json.rawValue([&](llvm::raw_ostream &Line) {
          Line << "{\"file\": " << json::Value(Entry.File)
               << ", \"in\": " << json::Value(Entry.Root)
               << ", \"member\": " << json::Value(Entry.Member)
               << ", \"check\": " << json::Value(Entry.Check);
          if (!Entry.Calls.empty())
            Line << ", \"calls\": " << json::Value(Entry.Calls);
          Line << '}';
        });
    });
  });
  return Out.str() + '\n';
}

/// Returns the calls of \p Found that \p Entry does not suppress. An entry that
/// lists no calls suppresses them all.
static std::vector<std::string> findNewCalls(const Finding &Found,
                                             Identity Entry) {
  std::vector<std::string> New;
  llvm::sort(Entry.Calls);
  if (!Entry.Calls.empty())
    std::set_difference(Found.Calls.begin(), Found.Calls.end(),
                        Entry.Calls.begin(), Entry.Calls.end(),
                        std::back_inserter(New));
  return New;
}

void subtractBaseline(std::vector<Identity> &Entries,
                      std::vector<Finding> &Findings,
                      llvm::ArrayRef<RootStatus> Owners,
                      const SourceTexts &Texts) {
  std::set<std::pair<std::string, std::string>> Defined;
  for (const RootStatus &Next : Owners)
    Defined.emplace(Next.Root, Texts.relative(Next.At.File));

  // The code has not moved if its old file still defines a root of that name. A
  // `main` is identified only by its file, for as long as that file exists.
  const auto MayHaveMoved = [&](const Identity &Entry, const Finding &Found) {
    const bool IsStillThere = Defined.contains({Entry.Root, Entry.File});
    if (Entry.Root == "main")
      return !IsStillThere &&
             !llvm::sys::fs::exists(Texts.root() + "/" + Entry.File);
    return !IsStillThere || Texts.relative(Found.Home.File) == Entry.File;
  };
  const auto WithoutFile = [](Identity Is) {
    Is.File.clear();
    return Is;
  };
  std::multimap<Identity, Identity> Unmatched;
  for (const Identity &Entry : Entries)
    Unmatched.emplace(WithoutFile(Entry), Entry);
  for (const bool AnyFile : {false, true})
    llvm::erase_if(Findings, [&](Finding &Found) {
      const Identity Is = identify(Found, Texts);
      const auto [First, End] = Unmatched.equal_range(WithoutFile(Is));
      const auto Match = std::find_if(First, End, [&](const auto &Entry) {
        return AnyFile ? MayHaveMoved(Entry.second, Found) : Entry.second == Is;
      });
      if (Match == End)
        return false;
      const std::vector<std::string> New = findNewCalls(Found, Match->second);
      if (!New.empty())
        Found.note(Found.At, "the baseline does not list these of its calls: " +
                                 llvm::join(New, ", "));
      Unmatched.erase(Match);
      return New.empty();
    });
  const auto TakeEntry = [&](const Identity &Is) {
    const auto [First, End] = Unmatched.equal_range(WithoutFile(Is));
    const auto Match = std::find_if(
        First, End, [&](const auto &Entry) { return Entry.second == Is; });
    const bool IsListed = Match != End && Match->second.Calls.empty();
    if (IsListed)
      Unmatched.erase(Match);
    return IsListed;
  };
  llvm::erase_if(Findings, [&](const Finding &Found) {
    return llvm::count_if(Found.Duplicates, [&](const Duplicate &Other) {
             return TakeEntry({asUtf8(Texts.relative(Other.At.File)),
                               Other.Root, Other.Member, Found.Check.str()});
           }) != 0;
  });
  Entries.clear();
  llvm::append_range(Entries, llvm::make_second_range(Unmatched));
}

llvm::Expected<std::vector<Identity>> loadBaseline(StringRef Path) {
  if (Path.empty())
    return std::vector<Identity>();
  const auto Text = llvm::MemoryBuffer::getFile(Path);
  if (!Text)
    return failure("cannot read the baseline " + Path + ": " +
                   Text.getError().message() +
                   "; make it with --write-baseline");
  return readBaseline(**Text);
}

} // namespace lifecycle
