#include "report/Formats.h"
#include "report/Identity.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"

using llvm::json::Object;

namespace lifecycle {

void printGitLab(llvm::ArrayRef<Finding> Findings, SourceTexts &Texts,
                 llvm::raw_ostream &Out) {
  llvm::json::Array Issues;
  for (const std::string &Fingerprint : fingerprints(Findings, Texts)) {
    const Finding &Found = Findings[Issues.size()];
    const Location At = anchorOf(Found, Texts);
    Issues.push_back(
        Object{{"description", asUtf8(Found.Message)},
               {"check_name", Found.Check},
               {"fingerprint", Fingerprint},
               {"severity", Found.IsError ? "critical" : "major"},
               {"location",
                Object{{"path", asUtf8(Texts.relative(At.File))},
                       {"lines", Object{{"begin", Texts.locate(At).Line}}}}}});
  }
  Out << llvm::formatv("{0:2}\n", llvm::json::Value(std::move(Issues)));
}

} // namespace lifecycle
