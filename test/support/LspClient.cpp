#include "support/LspClient.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include <array>
#include <chrono>
#include <csignal>
#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <stdexcept>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

namespace lifecycle::test {

namespace json = llvm::json;

constexpr std::chrono::milliseconds ReplyTimeout = std::chrono::minutes(2);

const json::Value &at(const json::Value &Value, llvm::StringRef Path) {
  static const json::Value Null = nullptr;
  if (Path.empty())
    return Value;
  const auto [Key, Rest] = Path.split('.');
  const json::Object *Object = Value.getAsObject();
  const json::Value *Part = Object ? Object->get(Key) : nullptr;
  return Part ? at(*Part, Rest) : Null;
}

std::string textAt(const json::Value &Value, llvm::StringRef Path) {
  const auto Text = at(Value, Path).getAsString();
  return Text ? Text->str() : "";
}

json::Array listAt(const json::Value &Value, llvm::StringRef Path) {
  const json::Array *List = at(Value, Path).getAsArray();
  return List ? *List : json::Array();
}

LspClient::LspClient(const Command &Arguments) {
  // Unlike a pipe, a socket can report a dead reader without SIGPIPE.
  std::array<int, 2> Ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, Ends.data()) != 0)
    throw std::system_error(errno, std::generic_category(), "socketpair");
  Socket = Ends[0];

  std::vector<char *> Argv;
  for (const std::string &Argument : Arguments)
    Argv.push_back(const_cast<char *>(Argument.c_str()));
  Argv.push_back(nullptr);

  const std::string Log = Directory.path("log");
  posix_spawn_file_actions_t Streams;
  posix_spawn_file_actions_init(&Streams);
  posix_spawn_file_actions_adddup2(&Streams, Ends[1], STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&Streams, Ends[1], STDOUT_FILENO);
  posix_spawn_file_actions_addopen(&Streams, STDERR_FILENO, Log.c_str(),
                                   O_WRONLY | O_CREAT, 0600);
  const int Error =
      posix_spawnp(&Pid, Argv[0], &Streams, nullptr, Argv.data(), environ);
  posix_spawn_file_actions_destroy(&Streams);
  close(Ends[1]);
  if (Error != 0) {
    close(Socket);
    throw std::system_error(Error, std::generic_category(), Arguments.front());
  }
}

LspClient::~LspClient() {
  // An orderly exit would wait for indexing that no test needs.
  kill(Pid, SIGKILL);
  waitpid(Pid, nullptr, 0);
  close(Socket);
}

void LspClient::notify(llvm::StringRef Method, json::Object Parameters) {
  send(json::Object{{"method", Method}, {"params", std::move(Parameters)}});
}

json::Value LspClient::request(llvm::StringRef Method,
                               json::Object Parameters) {
  send(json::Object{
      {"id", ++LastId}, {"method", Method}, {"params", std::move(Parameters)}});
  const json::Value Answer = await([&](const json::Value &Message) {
    return at(Message, "id") == LastId && at(Message, "method") == nullptr;
  });
  if (at(Answer, "error") != nullptr)
    fail(Method.str() + ": " + textAt(Answer, "error.message"));
  return at(Answer, "result");
}

json::Value
LspClient::await(llvm::function_ref<bool(const json::Value &)> Wanted) {
  for (;;) {
    json::Value Message = receive();
    if (Observer)
      Observer(Message);
    if (Wanted(Message))
      return Message;
  }
}

void LspClient::answer(const json::Value &Request) {
  send(json::Object{{"id", at(Request, "id")}, {"result", nullptr}});
}

void LspClient::send(json::Object Message) {
  Message["jsonrpc"] = "2.0";
  const std::string Body =
      llvm::formatv("{0}", json::Value(std::move(Message)));
  const std::string Whole =
      "Content-Length: " + std::to_string(Body.size()) + "\r\n\r\n" + Body;
  if (::send(Socket, Whole.data(), Whole.size(), MSG_NOSIGNAL) !=
      std::ssize(Whole))
    fail("the server does not read");
}

json::Value LspClient::receive() {
  for (;; readMore()) {
    auto [Header, Rest] = llvm::StringRef(Unread).split("\r\n\r\n");
    size_t Length = 0;
    if (Rest.empty())
      continue;
    if (!Header.consume_front("Content-Length: ") ||
        !llvm::to_integer(Header, Length))
      fail("not a message header: " + Header.str());
    if (Rest.size() < Length)
      continue;
    llvm::Expected<json::Value> Message = json::parse(Rest.take_front(Length));
    if (!Message)
      fail(llvm::toString(Message.takeError()));
    Unread = Rest.drop_front(Length).str();
    return std::move(*Message);
  }
}

void LspClient::readMore() {
  pollfd Readable{Socket, POLLIN, 0};
  if (poll(&Readable, 1, ReplyTimeout.count()) <= 0)
    fail("the server does not answer");
  std::array<char, 4096> Bytes{};
  const ssize_t Count = read(Socket, Bytes.data(), Bytes.size());
  if (Count <= 0)
    fail("the server has ended");
  Unread.append(Bytes.data(), Count);
}

void LspClient::fail(const std::string &Why) const {
  throw std::runtime_error(Why + "\n" + readFile(Directory.path("log")));
}

} // namespace lifecycle::test
