#include "tidy/Options.h"
#include "catalog/Reader.h"
#include "support/Failure.h"
#include "support/Nearest.h"
#include "support/Paths.h"
#include "tidy/ConfigFile.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/YAMLParser.h"
#include <mutex>

namespace lifecycle {

static llvm::Error invalid(StringRef Option, const llvm::Twine &Why) {
  return failure("invalid option '" + OptionScope + "." + Option + "': " + Why);
}

static Names splitList(StringRef List) {
  Names Items;
  for (const StringRef Item : llvm::split(List, ';'))
    if (!Item.trim().empty())
      Items.push_back(Item.trim().str());
  return Items;
}

llvm::Error checkOptionName(StringRef Key) {
  const auto [Scope, Option] = Key.rsplit('.');
  NearestName OfScope;
  OfScope.consider(Scope.split('-').first, OptionScope);
  if (OfScope.best().empty())
    return llvm::Error::success();

  NearestName Nearest;
  OptionValues().forEach([&, Given = Option](StringRef Name, StringRef) {
    Nearest.consider(Given, Name);
  });
  const std::string Meant =
      Nearest.best().empty() ? "" : (OptionScope + "." + Nearest.best()).str();
  if (Key == Meant)
    return llvm::Error::success();
  return failure("unknown option '" + Key + "'" + didYouMean(Meant));
}

Exclusions findExclusions(const OptionValues &Values, StringRef Source) {
  Exclusions Found;
  const std::string Base = findOptionBase(Source, "Exclude", Values.Exclude);
  for (const std::string &Glob : splitList(Values.Exclude))
    Found.add(Glob, absolutePath(Base));
  return Found;
}

std::string findBaseline(const OptionValues &Values, StringRef Source) {
  if (Values.Baseline.empty())
    return "";
  return absolutePath(
      Values.Baseline,
      absolutePath(findOptionBase(Source, "Baseline", Values.Baseline)));
}

static llvm::Error readNames(StringRef Option, StringRef List, bool OfClasses,
                             Names &Into) {
  const llvm::Regex Valid(
      OfClasses ? "^(::)?[[:alnum:]_*]+(::[[:alnum:]_*]+)*$"
                : "^([[:alnum:]_]*::)*_*[[:alpha:]][[:alnum:]_]*$");
  for (const std::string &Name : splitList(List)) {
    if (!Valid.match(Name))
      return invalid(Option, "'" + Name + "' is not a " +
                                 (OfClasses ? "class" : "function") +
                                 " name; separate names with ';'");
    Into.push_back(OfClasses ? StringRef(Name).ltrim(':').str()
                             : Name.substr(Name.rfind(':') + 1));
  }
  return llvm::Error::success();
}

static llvm::Error readFlag(StringRef Option, StringRef Text, bool &Into) {
  const auto Parsed = llvm::yaml::parseBool(Text);
  if (!Parsed && Text != "0" && Text != "1")
    return invalid(Option, "'" + Text + "' is neither true nor false");
  Into = Parsed ? *Parsed : Text == "1";
  return llvm::Error::success();
}

namespace {

/// The text that settings are made from: cheap to read, costly to parse.
struct Inputs {
  std::vector<std::unique_ptr<llvm::MemoryBuffer>> Catalogs;
  std::string Origin;
};

} // namespace

static llvm::Expected<Inputs> readInputs(OptionValues Values, StringRef Base) {
  Inputs Read;
  Values.forEach([&](StringRef, const std::string &Value) {
    Read.Origin += Value + '\n';
  });
  for (const std::string &Name : splitList(Values.Catalogs)) {
    llvm::SmallString<256> Path(llvm::sys::path::is_absolute(Name) ? "" : Base);
    llvm::sys::path::append(Path, Name);
    auto Text = llvm::MemoryBuffer::getFile(Path);
    if (!Text)
      return invalid("Catalogs",
                     "cannot read " + Path + ": " + Text.getError().message());
    Read.Origin += (*Text)->getBuffer();
    Read.Catalogs.push_back(std::move(*Text));
  }
  return Read;
}

static llvm::Expected<std::unique_ptr<Settings>>
parseSettings(const OptionValues &Values, const Inputs &From) {
  auto Made = std::make_unique<Settings>();
  Made->Origin = From.Origin;
  if (llvm::Error Problem =
          readFlag("StrictMode", Values.StrictMode, Made->Strict))
    return Problem;
  if (llvm::Error Problem =
          readFlag("Pedantic", Values.Pedantic, Made->Pedantic))
    return Problem;
  Made->Pedantic |= Made->Strict;

  Library Own;
  Names Ignored;
  if (llvm::Error Problem =
          readNames("BootstrapMethods", Values.BootstrapMethods, false,
                    Own.Methods.Bootstrap))
    return Problem;
  if (llvm::Error Problem = readNames("ShutdownMethods", Values.ShutdownMethods,
                                      false, Own.Methods.Shutdown))
    return Problem;
  if (llvm::Error Problem = readNames("HookFunctions", Values.HookFunctions,
                                      false, Own.Methods.Hooks))
    return Problem;
  if (llvm::Error Problem =
          readNames("IgnoredClasses", Values.IgnoredClasses, true, Ignored))
    return Problem;
  Made->OwnWords = Own.Methods;
  Made->Libraries.add(std::move(Own));
  for (std::string &Name : Ignored)
    Made->IgnoredClasses.push_back(llvm::cantFail(llvm::GlobPattern::create(
        Made->IgnoredNames.emplace_back(std::move(Name)))));
  for (const auto &Text : From.Catalogs) {
    llvm::Expected<Library> Read = readLibrary(*Text);
    if (!Read)
      return invalid("Catalogs", llvm::toString(Read.takeError()));
    Made->OwnCatalogs.emplace_back(Text->getBufferIdentifier(), *Read);
    Made->Libraries.add(std::move(*Read));
  }
  return Made;
}

llvm::Expected<std::unique_ptr<Settings>>
makeSettings(const OptionValues &Values, StringRef CatalogBase) {
  llvm::Expected<Inputs> From = readInputs(Values, CatalogBase);
  if (!From)
    return From.takeError();
  return parseSettings(Values, *From);
}

llvm::Expected<std::shared_ptr<const Settings>>
sharedSettings(const OptionValues &Values, StringRef CatalogBase) {
  // Enough for the projects open at once; each edit of a catalog adds one.
  constexpr size_t MaxKept = 8;
  static std::mutex Mutex;
  static std::deque<std::shared_ptr<const Settings>> Kept;

  llvm::Expected<Inputs> From = readInputs(Values, CatalogBase);
  if (!From)
    return From.takeError();
  const std::scoped_lock Lock(Mutex);
  for (const auto &Earlier : Kept)
    if (Earlier->Origin == From->Origin)
      return Earlier;
  auto Made = parseSettings(Values, *From);
  if (!Made)
    return Made.takeError();
  if (Kept.size() == MaxKept)
    Kept.pop_front();
  return Kept.emplace_back(std::move(*Made));
}

} // namespace lifecycle
