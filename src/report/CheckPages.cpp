#include "report/CheckPages.h"
#include "llvm/ADT/Twine.h"
#include "llvm/Support/Regex.h"

namespace lifecycle {

std::string pageOf(llvm::StringRef Check) {
  const llvm::Regex Link(R"(\[([^][]*)\]\([^():]*\.md[^()]*\))");
  for (const llvm::MemoryBufferRef File : checkPageFiles()) {
    if (("lifecycle-" + File.getBufferIdentifier()).str() !=
        (Check + ".md").str())
      continue;
    std::string Page = File.getBuffer().str();
    while (Link.match(Page))
      Page = Link.sub("\\1", Page);
    return Page;
  }
  return "";
}

} // namespace lifecycle
