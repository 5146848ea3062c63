#include "property/Service.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace lifecycle::test {
namespace {

/// In all these texts, a capital after '$' is one of a thread's names.
struct Shutdown {
  llvm::StringLiteral Code;
  llvm::StringLiteral Fault;
};

constexpr Shutdown Table[] = {
    {"$F = false; pthread_join($T, nullptr); close($S);", ""},
    {"close($S);", "lifecycle-missing-stop '$T'"},
    {"$F = false; pthread_join($T, nullptr);", "lifecycle-missing-stop '$S'"},
    {"$F = false; close($S);", "lifecycle-missing-wait '$T'"},
    {"close($S); $F = false; pthread_join($T, nullptr);",
     "lifecycle-shutdown-order '$S'"},
    {"pthread_join($T, nullptr); close($S);", "lifecycle-shutdown-hang '$T'"},
};
constexpr size_t Threads = 5;
constexpr llvm::StringLiteral Parameters =
    "(volatile bool &$F, pthread_t &$T, int &$S)";

std::string nameOf(char Role, size_t Thread, unsigned Seed) {
  std::string Name = "x";
  std::mt19937 Random(Seed * 1000 + Role);
  for (size_t Left = Seed == 0 ? 0 : 1 + Random() % 12; Left != 0; --Left)
    Name += "bcdfgXYZ_"[Random() % 9];
  return Name + Role + std::to_string(Seed == 0 ? Thread : Threads - Thread);
}

std::string fill(llvm::StringRef Text, size_t Thread, const Spelling &Way) {
  std::string Filled;
  for (; !Text.empty(); Text = Text.drop_front())
    Filled += Text.consume_front("$")
                  ? nameOf(Text.front(), Thread, Way.NameSeed)
                  : std::string(1, Text.front());
  return Filled;
}

std::string inAnyOrder(std::vector<std::string> Lines, unsigned Seed) {
  if (Seed != 0)
    llvm::shuffle(Lines.begin(), Lines.end(), std::mt19937(Seed));
  return llvm::join(Lines, "\n") + "\n";
}

} // namespace

Service::Service(unsigned Seed) {
  std::mt19937 Random(Seed);
  while (Shutdowns.size() < Threads)
    Shutdowns.push_back(Random() % std::size(Table));
}

ProjectContents Service::write(const Spelling &Way) const {
  std::vector<std::string> Declarations, Members, Definitions, Helpers;
  std::string Start, Stop;
  for (size_t I = 0; I < Threads; ++I) {
    const auto Fill = [&](const llvm::Twine &Text) {
      return fill(Text.str(), I, Way);
    };
    const llvm::StringRef Code = Table[Shutdowns[I]].Code;
    for (const char *Member : {"volatile bool $F = true;", "pthread_t $T{};",
                               "int $S = -1;", "static void *$L(void *);"})
      Members.push_back(Fill(Member));
    Definitions.push_back(Fill(
        "void *Service::$L(void *p) { auto *self = static_cast<Service *>(p); "
        "while (self->$F) send(self->$S, \"\", 1, 0); return nullptr; }"));
    Start += Fill("$S = socket(AF_INET, SOCK_DGRAM, 0);\n"
                  "pthread_create(&$T, nullptr, $L, this);\n");
    if (Way.Stops == Spelling::Method) {
      Members.push_back(Fill("void $H();"));
      Helpers.push_back(Fill("void Service::$H() { " + Code + " }"));
      Stop += Fill("$H();\n");
    } else if (Way.Stops == Spelling::FreeFunction) {
      Declarations.push_back(Fill("void $H" + Parameters + ";"));
      Helpers.push_back(Fill("void $H" + Parameters + " { " + Code + " }"));
      Stop += Fill("$H($F, $T, $S);\n");
    } else {
      Stop += Fill(Code + "\n");
    }
  }
  Definitions.push_back("void Service::start() {\n" + Start + "}");
  Definitions.push_back("void Service::stop() {\n" + Stop + "}");
  if (!Way.HelpersInAnotherFile)
    llvm::append_range(Definitions, std::exchange(Helpers, {}));

  const std::string Include = "#include \"service.h\"\n";
  return {.Files = {
              {"service.h", "#include <pthread.h>\n#include "
                            "<sys/socket.h>\n#include <unistd.h>\n" +
                                inAnyOrder(Declarations, Way.OrderSeed) +
                                "class Service {\npublic:\nvoid start();\nvoid "
                                "stop();\nprivate:\n" +
                                inAnyOrder(Members, Way.OrderSeed) + "};\n"},
              {"service.cpp", Include + inAnyOrder(Definitions, Way.OrderSeed)},
              {"helpers.cpp", Include + inAnyOrder(Helpers, Way.OrderSeed)}}};
}

std::vector<std::string> Service::faults(const Spelling &Way) const {
  std::vector<std::string> All;
  for (size_t I = 0; I < Threads; ++I)
    if (const llvm::StringRef Fault = Table[Shutdowns[I]].Fault; !Fault.empty())
      All.push_back(fill(Fault, I, Way));
  return All;
}

} // namespace lifecycle::test
