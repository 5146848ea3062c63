#include "catalog/UnknownNames.h"
#include "catalog/Catalog.h"
#include "support/Nearest.h"
#include "llvm/ADT/STLExtras.h"

namespace lifecycle {

using NameSet = Declarations::NameSet;

namespace {

class NameChecker {
public:
  NameChecker(const Library &File, const Declarations &Declared)
      : File(File), Declared(Declared) {
    llvm::copy(llvm::make_first_range(Declared.Classes),
               std::inserter(Classes, Classes.end()));
    for (const ResourceType &Resource : File.Resources)
      Resources.insert(Resource.Name);
  }

  std::vector<UnknownName> run();

private:
  bool isInOrInherited(const NameSet &Set, const std::string &Full) const;
  void report(const std::string &Written, std::string Shown,
              const Names &Meanings, const NameSet &Set);
  void requirePlain(const NameSet &Set, const std::string &Name);
  void require(const NameSet &Set, const std::string &Name,
               const Names &Types = {});
  void checkTypes(const Names &Types);
  void checkRules(const std::vector<CallRule> &Rules, const Names &Types);

  const Library &File;
  const Declarations &Declared;
  NameSet Classes;
  NameSet Resources;
  std::vector<UnknownName> Unknown;
};

} // namespace

bool NameChecker::isInOrInherited(const NameSet &Set,
                                  const std::string &Full) const {
  const auto [Owner, Member] = StringRef(Full).rsplit("::");
  Names Pending = {Owner.str()};
  NameSet Seen;
  while (!Pending.empty()) {
    const auto Class = Declared.Classes.find(Pending.back());
    Pending.pop_back();
    if (Class == Declared.Classes.end() || !Seen.insert(Class->first).second)
      continue;
    if (Set.contains(Class->first + "::" + Member.str()))
      return true;
    llvm::append_range(Pending, Class->second);
  }
  return Set.contains(Full);
}

void NameChecker::report(const std::string &Written, std::string Shown,
                         const Names &Meanings, const NameSet &Set) {
  if (llvm::any_of(Unknown,
                   [&](const UnknownName &Old) { return Old.Shown == Shown; }))
    return;
  NearestName Nearest;
  std::string InOtherScope;
  for (const std::string &Meant : Meanings) {
    for (const std::string &Candidate : Set) {
      Nearest.consider(Meant, Candidate);
      if (Candidate.ends_with("::" + Meant))
        InOtherScope = Candidate;
    }
  }
  Unknown.push_back({Written, std::move(Shown),
                     InOtherScope.empty() ? Nearest.best() : InOtherScope});
}

void NameChecker::requirePlain(const NameSet &Set, const std::string &Name) {
  if (!Name.empty() && !Set.contains(Name))
    report(Name, Name, {Name}, Set);
}

void NameChecker::require(const NameSet &Set, const std::string &Name,
                          const Names &Types) {
  const Names Meanings = expandName(Name, File, Types);
  const bool IsMember = Name.starts_with('.') && !Types.empty();
  if (llvm::none_of(Meanings, [&](const std::string &Full) {
        return isInOrInherited(Set, Full);
      }))
    report(IsMember ? Name.substr(1) : Name,
           IsMember ? Types.front() + Name : Name, Meanings, Set);
}

void NameChecker::checkTypes(const Names &Types) {
  for (const std::string &Name : Types)
    require(Classes, Name);
}

void NameChecker::checkRules(const std::vector<CallRule> &Rules,
                             const Names &Types) {
  for (const CallRule &Rule : Rules) {
    for (const std::string &Name : Rule.Calls)
      require(Declared.Functions, Name, Types);
    checkTypes(Rule.When.Types);
    if (!Rule.Emits.empty())
      require(Declared.Functions, "." + Rule.Emits, Types);
    requirePlain(Declared.AnyVirtualMethod, Rule.Entry);
    requirePlain(Declared.AnyField, Rule.Field);
    for (const Operand *Part :
         {&Rule.Handle, &Rule.Source, &Rule.Callback, &Rule.Passes,
          &Rule.Signal, &Rule.Until, &Rule.When.Argument})
      requirePlain(Resources, Part->Resource);
  }
}

std::vector<UnknownName> NameChecker::run() {
  checkRules(File.Calls, {});
  for (const ResourceType &Resource : File.Resources) {
    checkTypes(Resource.Types);
    checkTypes(Resource.TrackedBy);
    checkRules(Resource.Calls, Resource.Types);
    for (const std::string &Name : Resource.EndsAfter)
      requirePlain(Resources, Name);
  }
  for (const Wrapper &Entry : File.Wrappers) {
    checkTypes(Entry.Types);
    checkRules(Entry.Calls, Entry.Types);
    for (const std::string &Name : Entry.Fields)
      require(Declared.Fields, "." + Name, Entry.Types);
  }
  return std::move(Unknown);
}

std::vector<UnknownName> findUnknownNames(const Library &File,
                                          const Declarations &Declared) {
  return NameChecker(File, Declared).run();
}

} // namespace lifecycle
