#include "tidy/Options.h"
#include "catalog/Reader.h"
#include "facts/Failure.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/YAMLParser.h"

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

static llvm::Error addCatalog(StringRef Name, StringRef Base, Settings &To) {
  llvm::SmallString<256> Path(llvm::sys::path::is_absolute(Name) ? "" : Base);
  llvm::sys::path::append(Path, Name);
  const auto Text = llvm::MemoryBuffer::getFile(Path);
  if (!Text)
    return invalid("Catalogs",
                   "cannot read " + Path + ": " + Text.getError().message());
  llvm::Expected<Library> Read = readLibrary(**Text);
  if (!Read)
    return invalid("Catalogs", llvm::toString(Read.takeError()));
  To.Libraries.add(std::move(*Read));
  To.Origin += (*Text)->getBuffer();
  return llvm::Error::success();
}

llvm::Expected<std::unique_ptr<Settings>>
makeSettings(const OptionValues &Values, StringRef CatalogBase) {
  auto Made = std::make_unique<Settings>();
  const auto Strict = llvm::yaml::parseBool(Values.StrictMode);
  if (!Strict && Values.StrictMode != "0" && Values.StrictMode != "1")
    return invalid("StrictMode",
                   "'" + Values.StrictMode + "' is neither true nor false");
  Made->Strict = Strict ? *Strict : Values.StrictMode == "1";

  OptionValues(Values).forEach([&](StringRef, const std::string &Value) {
    Made->Origin += Value + '\n';
  });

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
  Made->Libraries.add(std::move(Own));
  for (std::string &Name : Ignored)
    Made->IgnoredClasses.push_back(llvm::cantFail(llvm::GlobPattern::create(
        Made->IgnoredNames.emplace_back(std::move(Name)))));
  for (const std::string &Name : splitList(Values.Catalogs))
    if (llvm::Error Problem = addCatalog(Name, CatalogBase, *Made))
      return Problem;
  return Made;
}

} // namespace lifecycle
