#include "runner/guess/DirectoryListings.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace lifecycle {

using llvm::StringRef;

const DirectoryListings::Listing &
DirectoryListings::listingOf(StringRef Directory) {
  const auto [Known, IsNew] = Listings.try_emplace(Directory);
  if (!IsNew)
    return Known->second;
  llvm::StringSet<> Names{"", ".", ".."};
  std::error_code Failed;
  for (llvm::sys::fs::directory_iterator Entry(Directory, Failed), End;
       Entry != End && !Failed; Entry.increment(Failed))
    Names.insert(llvm::sys::path::filename(Entry->path()).lower());
  if (!Failed || Failed == std::errc::no_such_file_or_directory)
    Known->second = std::move(Names);
  return Known->second;
}

bool DirectoryListings::hasFile(StringRef Directory, StringRef Name) {
  const Listing &Names = listingOf(Directory);
  return (!Names || Names->contains(Name.split('/').first.lower())) &&
         llvm::sys::fs::is_regular_file(Directory + "/" + Name);
}

} // namespace lifecycle
