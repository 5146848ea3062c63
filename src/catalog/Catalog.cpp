#include "catalog/Catalog.h"
#include "catalog/Archive.h"
#include "llvm/ADT/STLExtras.h"

namespace lifecycle {

bool ResourceType::canBeAwaited() const {
  return hasAny(Destructor, Effect::Wait) ||
         llvm::any_of(Calls, [](const CallRule &Rule) {
           return hasAny(Rule.Does, Effect::Wait);
         });
}

bool ResourceType::cancelsOnlyPending() const {
  return llvm::any_of(Calls, [](const CallRule &Rule) {
    return hasAny(Rule.Does, Effect::PendingOnly);
  });
}

Names expandName(StringRef Name, const Library &File, const Names &Types) {
  Names Full;
  if (Name.consume_front(".")) {
    for (const std::string &Owner : Types)
      for (const std::string &Scope : expandName(Owner, File))
        Full.push_back(Scope + "::" + Name.str());
  } else if (Name.consume_front("::") || File.Namespaces.empty()) {
    Full.push_back(Name.str());
  } else {
    for (const std::string &Space : File.Namespaces)
      Full.push_back(Space + "::" + Name.str());
  }
  return Full;
}

static Names expandNames(const Names &Short, const Library &File) {
  Names Full;
  for (const std::string &Name : Short)
    llvm::append_range(Full, expandName(Name, File));
  return Full;
}

Catalog::Catalog() {
  for (Library &Builtin : readLibraries(builtinCatalogArchive()))
    add(std::move(Builtin));
}

void Catalog::index(std::vector<CallRule> &Rules, const Library &File,
                    const Names &Types, const ResourceType *Resource) {
  for (CallRule &Rule : Rules) {
    Rule.Resource = Resource;
    Rule.When.Types = expandNames(Rule.When.Types, File);
    for (CallFilter &Further : Rule.When.And)
      Further.Types = expandNames(Further.Types, File);
    for (const std::string &Macro : {Rule.When.Defined, Rule.When.Undefined})
      if (!Macro.empty() && !llvm::is_contained(Hints.VersionMacros, Macro))
        Hints.VersionMacros.push_back(Macro);
    if (!Rule.Words.empty())
      Conventions.push_back(&Rule);
    for (const std::string &Name : Rule.Calls)
      for (const std::string &Full : expandName(Name, File, Types))
        RulesByName[Full].push_back(&Rule);
  }
}

void Catalog::add(Library Added) {
  Library &File = Libraries.emplace_back(std::move(Added));
  llvm::append_range(Hints.Prefixes, File.Prefixes);
  llvm::append_range(Hints.GccOnlyMacros, File.GccOnlyMacros);
  for (Names MethodWords::*List :
       {&MethodWords::Bootstrap, &MethodWords::Shutdown, &MethodWords::AlsoEnds,
        &MethodWords::Waits, &MethodWords::Lead, &MethodWords::Hooks,
        &MethodWords::MayHook, &MethodWords::Starts, &MethodWords::Stops,
        &MethodWords::Makes, &MethodWords::Frees, &MethodWords::Removes,
        &MethodWords::Restarts, &MethodWords::StartPhases,
        &MethodWords::StopPhases})
    llvm::append_range(Words.*List, File.Methods.*List);

  for (const bool Always : {false, true})
    for (const std::string &Name :
         Always ? File.SignalUnsafe : File.SignalUnsafeIfStrict)
      for (const std::string &Full : expandName(Name, File))
        SignalUnsafe[Full] |= Always;

  index(File.Calls, File, {}, nullptr);
  for (ResourceType &Resource : File.Resources) {
    Resource.TrackedBy = expandNames(Resource.TrackedBy, File);
    index(Resource.Calls, File, Resource.Types, &Resource);
    for (const std::string &Name : Resource.Types)
      for (const std::string &Full : expandName(Name, File))
        ResourceTypes[Full] = &Resource;
  }
  for (Wrapper &Entry : File.Wrappers) {
    index(Entry.Calls, File, Entry.Types, nullptr);
    for (const std::string &Name : Entry.Types)
      for (const std::string &Full : expandName(Name, File))
        Wrappers[Full] = &Entry;
  }
}

void Catalog::appendRules(StringRef Name, RuleList &To) const {
  if (const auto Found = RulesByName.find(Name); Found != RulesByName.end())
    for (const CallRule *Rule : Found->second)
      if (!llvm::is_contained(To, Rule))
        To.push_back(Rule);
}

RuleList Catalog::rulesFor(const Type &Receiver, StringRef Method) const {
  RuleList Found;
  appendRules((Receiver.Name + "::" + Method).str(), Found);
  for (const StringRef Base : Receiver.Bases) {
    RuleList OfBase;
    appendRules((Base + "::" + Method).str(), OfBase);
    // A base's constructor has other parameters, so its entries seldom apply.
    // For any other method, the nearest class's entries hide those of its
    // bases.
    if (Method == ConstructorName)
      llvm::copy_if(OfBase, std::back_inserter(Found),
                    [](const CallRule *Rule) { return Rule->Inherited; });
    else if (Found.empty())
      Found = std::move(OfBase);
  }
  return Found;
}

bool Catalog::hasLibraryPrefix(std::string_view Name) const {
  return llvm::any_of(Hints.Prefixes, [&](const std::string &Prefix) {
    return Name.starts_with(Prefix);
  });
}

RuleList Catalog::rulesFor(const Callee &Called) const {
  RuleList Found;
  if (!Called.InLibrary && Called.Receiver &&
      hasLibraryPrefix(Called.QualifiedName))
    return Found;
  if (Called.InLibrary && Called.Receiver)
    Found = rulesFor(*Called.Receiver, Called.Name);
  if (Found.empty())
    appendRules(Called.QualifiedName, Found);
  return Found;
}

StringRef withoutFortify(StringRef Name) {
  StringRef Plain = Name;
  return Plain.consume_front("__") && Plain.consume_back("_chk") ? Plain : Name;
}

SignalSafety Catalog::signalSafetyOf(const Callee &Called) const {
  const auto Found = SignalUnsafe.find(withoutFortify(Called.QualifiedName));
  if (Found == SignalUnsafe.end())
    return SignalSafety::Unlisted;
  return Found->second ? SignalSafety::Unsafe : SignalSafety::Pedantic;
}

const ResourceType *Catalog::resourceType(const Type *Of) const {
  if (!Of || Of->Name.empty())
    return nullptr;
  const ResourceType *Found = ResourceTypes.lookup(Of->Name);
  if (Found && Of->Class && hasLibraryPrefix(Of->Name))
    return nullptr;
  // For the project's own classes, Destruction visits the library bases itself.
  if (!Of->Class)
    for (const StringRef Base : Of->Bases)
      Found = Found ? Found : ResourceTypes.lookup(Base);
  return Found;
}

const Wrapper *Catalog::wrapper(const Type *Of) const {
  return Of && !Of->Name.empty() ? Wrappers.lookup(Of->Name) : nullptr;
}

const Type *Catalog::content(const Type *Holder) const {
  if (const Wrapper *Entry = wrapper(Holder))
    return Holder->argument(Entry->Content);
  return Holder && Holder->Shape != Type::Object ? Holder->argument(0)
                                                 : nullptr;
}

} // namespace lifecycle
