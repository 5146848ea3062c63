// Whether a run has analysed enough for its silence to mean something.

#include "runner/project/ProjectLoader.h"
#include "support/Failure.h"

namespace lifecycle {

llvm::Error ProjectLoader::requireSomeCheck() {
  llvm::Expected<const Profile &> AtRoot =
      Config->profileFor(Project.root() + "/.clang-tidy");
  // A configuration that no source uses may be invalid.
  const bool IsOffAtRoot = AtRoot && !AtRoot->EnablesAnyCheck;
  llvm::consumeError(AtRoot.takeError());
  // The checks are on by default, so any .clang-tidy further down that does not
  // inherit would turn them on again, without meaning to.
  const auto WantsChecks = [&](const Source &S) {
    return S.Configured->EnablesAnyCheck &&
           (!IsOffAtRoot || S.Configured->NamesAnyCheck);
  };
  if (llvm::any_of(Sources, WantsChecks))
    return llvm::Error::success();
  return failure("nothing was analysed: the configuration enables no check; "
                 "add 'lifecycle-*' to Checks in .clang-tidy, or pass "
                 "--checks='lifecycle-*'");
}

llvm::Error ProjectLoader::requireSomethingAnalysed() const {
  // With more shards than files, some have nothing to do.
  if (Asked.OnlyShard && Sources.empty())
    return llvm::Error::success();
  if (Sources.empty())
    return failure("nothing was analysed: there is no C or C++ file to read");
  if (failures() == Sources.size())
    return failure("nothing was analysed: no file parsed; fix the errors "
                   "above, or build the generated headers first");
  const auto ReadsReported = [&](const Source &Next) {
    return !Next.Lead.empty() ||
           llvm::any_of(Next.Parsed.Inputs, [&](const auto &Input) {
             return isUnder(Input.first, Project.root()) &&
                    isReported(Input.first);
           });
  };
  if (!Asked.OnlyShard && !Asked.AllowUnlisted &&
      llvm::none_of(Sources, ReadsReported))
    return failure("nothing was analysed: every file is excluded, or lies in "
                   "the build directory");
  if (Named.empty() || Asked.AllowUnlisted || Asked.VerifyConfig ||
      llvm::any_of(Sources, [&](const Source &Next) {
        return Next.Parsed.Errors.empty() && Next.Configured->EnablesAnyCheck &&
               llvm::any_of(Next.Parsed.Inputs, [&](const auto &Input) {
                 return isWanted(Input.first) && isReported(Input.first);
               });
      }))
    return llvm::Error::success();
  return failure("none of the named files was analysed; name a build directory "
                 "with -p, and see that their .clang-tidy enables the checks");
}

size_t ProjectLoader::failures() const {
  return llvm::count_if(
      Sources, [](const Source &S) { return !S.Parsed.Errors.empty(); });
}

bool ProjectLoader::hasFailed() const {
  return (!Asked.AllowParseErrors && Gone + failures() != 0) ||
         (Read && !Read->isEnough());
}

size_t ProjectLoader::unchecked() const {
  return llvm::count_if(Sources, [](const Source &S) {
    return !S.Lead.empty() && !S.Configured->EnablesAnyCheck;
  });
}

} // namespace lifecycle
