#include "runner/guess/IncludeFlags.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

namespace lifecycle {

using llvm::StringRef;

IncludeFlags::IncludeFlags(llvm::ArrayRef<const IncludingFile *> Sources,
                           const BuildFiles &Scripts, const Installed &System) {
  // For each header name, the directories in which it should be found.
  std::map<std::string, std::set<StringRef>> Meant;
  llvm::DenseSet<const ResolvedInclude *> Seen;
  for (const IncludingFile *Source : Sources) {
    IncludeGraph::walk(*Source, [&](const ResolvedInclude &Next) {
      if (!Seen.insert(&Next).second || (Next.File && Next.Directory.empty()))
        return true;
      const bool IsNew = Meant[Next.Line.Name].insert(Next.Directory).second;
      if (!Next.File && IsNew)
        chooseLibrary(Next.Line, Scripts, System);
      if (Next.File) {
        // Generated or fetched headers get -isystem: the user cannot fix them.
        StringRef &Option =
            Options
                .try_emplace(Next.Directory,
                             Next.File->IsGenerated ? "-isystem" : "-iquote")
                .first->second;
        if (!Next.File->IsGenerated &&
            (Next.Line.IsAngled || Option == "-isystem"))
          Option = "-I";
      }
      return true;
    });
  }
  DirectoryListings Listings;
  for (const auto &[Name, Directories] : Meant)
    for (const auto &[Directory, Option] : Options)
      if (Listings.hasFile(Directory, Name) &&
          Directories != std::set<StringRef>{Directory})
        Contested.insert(Directory);
}

/// Returns the prefix that related packages share, such as Qt5 for Qt5Core.
static StringRef familyOf(const Package &Member) {
  StringRef Name = Member.Name;
  Name.consume_front("lib");
  const size_t Digit = Name.find_if(llvm::isDigit);
  return Digit == StringRef::npos ? Name.split('-').first
                                  : Name.take_front(Digit + 1);
}

void IncludeFlags::addLibrary(const Package &Chosen, const Installed &System) {
  if (!Libraries.insert(&Chosen))
    return;
  for (const std::string &Name : Chosen.Requires)
    if (const Package *Required = System.findPackage(Name))
      addLibrary(*Required, System);
}

void IncludeFlags::chooseLibrary(const IncludeLine &Line,
                                 const BuildFiles &Scripts,
                                 const Installed &System) {
  if (!System.findHeader(Line.Name).empty())
    return;
  const auto Rank = [&](const Package *Candidate) {
    const StringRef Family = familyOf(*Candidate);
    const bool HasSibling = llvm::any_of(Libraries, [&](const Package *Other) {
      return familyOf(*Other) == Family;
    });
    const StringRef Folder = *llvm::sys::path::begin(Line.Name);
    const bool IsNamedInPath =
        StringRef(Candidate->Name).drop_front(Family.size()) ==
        Folder.substr(Family.size() - 1);
    return std::tuple(HasSibling, Scripts.mentions(Family), IsNamedInPath,
                      -static_cast<int64_t>(Candidate->Name.size()));
  };
  const Package *Best = nullptr;
  for (const Package *Candidate : System.providersOf(Line.Name))
    if (!Best || Rank(Candidate) > Rank(Best))
      Best = Candidate;
  // Any library may happen to have a "version.h" that the project lacks.
  if (Best && (Line.IsAngled || Scripts.mentions(familyOf(*Best))))
    addLibrary(*Best, System);
}

std::vector<std::string>
IncludeFlags::flagsFor(const IncludingFile &Source) const {
  llvm::SetVector<StringRef> Directories;
  IncludeGraph::walk(Source, [&](const ResolvedInclude &Next) {
    if (Contested.contains(Next.Directory))
      Directories.insert(Next.Directory);
    return true;
  });

  std::vector<std::string> Flags;
  for (const StringRef Directory : Directories)
    Flags.push_back((Options.at(Directory.str()) + Directory).str());
  for (const auto &[Directory, Option] : Options)
    if (!Contested.contains(Directory))
      Flags.push_back((Option + Directory).str());
  llvm::StringSet<> Added;
  for (const Package *Library : Libraries) {
    for (const std::string &Directory : Library->IncludeDirectories)
      if (Added.insert(Directory).second)
        Flags.push_back("-isystem" + Directory);
    for (const std::string &Definition : Library->Definitions)
      if (Added.insert(Definition).second)
        Flags.push_back(Definition);
  }
  return Flags;
}

} // namespace lifecycle
