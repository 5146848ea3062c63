// What does not change a program's meaning does not change its findings.

#include "property/Service.h"
#include "support/Runner.h"
#include <gmock/gmock.h>

namespace lifecycle::test {
namespace {

class Property : public testing::TestWithParam<unsigned> {
protected:
  void expectTheSeededFaults(const Spelling &Way) const {
    const Service Program(GetParam());
    std::vector<std::string> Found;
    for (const Finding &F :
         lintWithRunner(ScratchProject(Program.write(Way)))) {
      const llvm::StringRef Member = llvm::StringRef(F.Warning.Message)
                                         .split('\'')
                                         .second.split('\'')
                                         .first;
      Found.push_back(F.Check + " '" + Member.str() + "'");
    }
    EXPECT_THAT(Found, testing::UnorderedElementsAreArray(Program.faults(Way)));
  }
};

TEST_P(Property, NamesDoNotMatter) {
  expectTheSeededFaults({});
  expectTheSeededFaults({.NameSeed = GetParam()});
}

TEST_P(Property, TheOrderOfDeclarationsDoesNotMatter) {
  expectTheSeededFaults({.OrderSeed = GetParam()});
}

TEST_P(Property, AStopMayBeInAHelperInAnyFile) {
  for (const Spelling::Home Stops : {Spelling::Method, Spelling::FreeFunction})
    for (const bool Elsewhere : {false, true})
      expectTheSeededFaults({GetParam(), GetParam(), Stops, Elsewhere});
}

TEST_P(Property, AWarmRunAgreesWithAColdOneAfterEachEdit) {
  std::mt19937 Random(GetParam());
  const Spelling Way{0, 0, Spelling::Method, true};
  const ScratchProject Project(Service(GetParam()).write(Way));
  for (int Edit = 0; Edit < 4; ++Edit) {
    const RunnerResult Warm = runRunner(Project.root(), {}, Project.root());
    const RunnerResult Cold =
        runRunner(Project.root(), {"--no-cache"}, Project.root());
    EXPECT_EQ(Warm.Out, Cold.Out);
    EXPECT_EQ(Warm.ExitCode, Cold.ExitCode);
    EXPECT_EQ(Warm.count("cache hit") != 0, Edit != 0);
    writeFile(Project.root() + "/helpers.cpp",
              Service(Random()).write(Way).Files["helpers.cpp"]);
  }
}

INSTANTIATE_TEST_SUITE_P(Seeds, Property, testing::Range(1U, 9U));

} // namespace
} // namespace lifecycle::test
