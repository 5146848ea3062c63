#include "report/Identity.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/xxhash.h"
#include <map>

namespace lifecycle {

std::string asUtf8(StringRef Text) {
  return llvm::json::isUTF8(Text) ? Text.str() : llvm::json::fixUTF8(Text);
}

Identity identify(const Finding &Found, const SourceTexts &Texts) {
  return {asUtf8(Texts.relative(Found.At.File)), Found.Root, Found.Member,
          Found.Check.str(), Found.Calls};
}

std::vector<std::string> fingerprints(llvm::ArrayRef<Finding> Findings,
                                      const SourceTexts &Texts) {
  std::vector<std::string> All;
  std::map<uint64_t, unsigned> Seen;
  for (const Finding &Found : Findings) {
    const Identity Is = identify(Found, Texts);
    const uint64_t Hash = llvm::xxHash64(Is.File + '\n' + Is.Root + '\n' +
                                         Is.Member + '\n' + Is.Check);
    llvm::raw_string_ostream(All.emplace_back())
        << llvm::format_hex_no_prefix(Hash, 16) << ':' << ++Seen[Hash];
  }
  return All;
}

Location anchorOf(const Finding &Found, const SourceTexts &Texts) {
  if (!Texts.isInProject(Found.At.File))
    for (const Note &Next : Found.Notes)
      if (Texts.isInProject(Next.At.File))
        return Next.At;
  return Found.At;
}

} // namespace lifecycle
