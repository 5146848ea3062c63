#include "runner/PollerProject.h"

#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"
#include <filesystem>

namespace lifecycle::test {

PollerProject::PollerProject(llvm::StringRef Name) : Root(Scratch.path(Name)) {
  write(".git/HEAD", "");
  write("poller.h", R"(#pragma once
#include <pthread.h>
class Poller {
public:
  void start();
  void stop();

private:
  static void *loop(void *self);
  volatile bool on_ = true;
  pthread_t id_{};
};
)");
  write("start.cpp", R"(#include "poller.h"
void Poller::start() { pthread_create(&id_, nullptr, loop, this); }
void *Poller::loop(void *self) {
  while (static_cast<Poller *>(self)->on_) {}
  return nullptr;
}
)");
  write("stop.cpp", R"(#include "poller.h"
void Poller::stop() {
  on_ = false;
#if JOINS
  pthread_join(id_, nullptr);
#endif
}
)");
  compileWith("");
}

void PollerProject::write(const std::string &Name, llvm::StringRef Text) const {
  writeFile(path(Name), Text);
}

void PollerProject::prepend(const std::string &Name,
                            const std::string &Text) const {
  write(Name, Text + readFile(path(Name)));
}

void PollerProject::replace(const std::string &Name, const std::string &Old,
                            const std::string &New) const {
  std::string Text = readFile(path(Name));
  write(Name, Text.replace(Text.find(Old), Old.size(), New));
}

void PollerProject::remove(const std::string &Name) const {
  std::filesystem::remove_all(path(Name));
}

void PollerProject::move(const std::string &From, const std::string &To) const {
  write(To, readFile(path(From)));
  remove(From);
}

void PollerProject::writeDatabase(const std::vector<Entry> &Entries) const {
  llvm::json::Array Database;
  for (const Entry &Next : Entries)
    Database.push_back(llvm::json::Object{{"directory", path(Next.Directory)},
                                          {"file", Next.File},
                                          {"command", Next.CommandLine}});
  write("build/compile_commands.json",
        llvm::formatv("{0:2}\n", llvm::json::Value(std::move(Database))).str());
}

void PollerProject::compileWith(const std::string &Flags,
                                const std::vector<std::string> &More) const {
  std::vector<std::string> Names = {"start.cpp", "stop.cpp"};
  Names.insert(Names.end(), More.begin(), More.end());
  std::vector<Entry> Entries;
  for (const std::string &Name : Names)
    Entries.push_back(
        {path(Name), "/usr/bin/c++ " + Flags + " -c \"" + path(Name) + "\""});
  writeDatabase(Entries);
}

std::string leakyClass(const std::string &Name) {
  return "class " + Name +
         " { public: void start() { pthread_create(&id_, nullptr, loop, this); "
         "} void stop() {} private: static void *loop(void *self) { while "
         "(static_cast<" +
         Name +
         " *>(self)->on_) {} return nullptr; } volatile bool on_ = true; "
         "pthread_t id_{}; };\n";
}

static testing::AssertionResult verdict(bool Holds,
                                        const RunnerResult &Result) {
  return testing::AssertionResult(Holds)
         << "exit code " << Result.ExitCode << "\n"
         << Result.output();
}

testing::AssertionResult reportsIn(const RunnerResult &Result,
                                   const std::vector<std::string> &Files) {
  std::vector<std::string> Found;
  for (const Finding &F : Result.Findings)
    Found.push_back(F.Warning.File);
  return verdict(Found == Files && Result.ExitCode == (Files.empty() ? 0 : 1),
                 Result);
}

testing::AssertionResult isClean(const RunnerResult &Result) {
  return reportsIn(Result, {});
}

testing::AssertionResult reportsTheFault(const RunnerResult &Result) {
  return verdict(reportsIn(Result, {"stop.cpp"}) &&
                     Result.Findings[0].Check == "lifecycle-missing-wait",
                 Result);
}

testing::AssertionResult failsWith(const RunnerResult &Result,
                                   const std::vector<std::string> &Texts) {
  bool Holds = Result.ExitCode == 2;
  for (const std::string &Text : Texts)
    Holds &= llvm::StringRef(Result.Err).contains(Text);
  return verdict(Holds, Result);
}

} // namespace lifecycle::test
