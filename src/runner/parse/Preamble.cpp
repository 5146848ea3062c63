#include "runner/parse/Preamble.h"

#include <array>
#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

namespace lifecycle {

/// Runs this program again, since forking with threads is unsafe. 0 on failure.
static pid_t spawnServer(const Socket &Connection) {
  posix_spawn_file_actions_t Streams;
  posix_spawn_file_actions_init(&Streams);
  posix_spawn_file_actions_adddup2(&Streams, Connection.descriptor(),
                                   STDIN_FILENO);
  posix_spawn_file_actions_addopen(&Streams, STDOUT_FILENO, "/dev/null",
                                   O_WRONLY, 0);
  std::string Name = PreambleServerName.str();
  const std::array<char *, 2> Arguments{Name.data(), nullptr};
  pid_t Child = 0;
  const int Failed = posix_spawn(&Child, "/proc/self/exe", &Streams, nullptr,
                                 Arguments.data(), environ);
  posix_spawn_file_actions_destroy(&Streams);
  return Failed ? 0 : Child;
}

std::shared_ptr<Preamble> Preamble::start(const Job &Work,
                                          const LibraryHints &Hints,
                                          const Workspace &Project) {
  auto Made = std::make_shared<Preamble>();
  Socket Theirs;
  std::tie(Made->Connection, Theirs) = Socket::makePair();
  Made->Process = spawnServer(std::exchange(Theirs, Socket()));
  Made->Connection.send(encode(ServerSetup{Work, Hints, Project}));
  return Made->Connection.receive() ? Made : nullptr;
}

Socket Preamble::branch(const Continuation &With) const {
  auto [Ours, Theirs] = Socket::makePair();
  Connection.sendSocket(std::move(Theirs));
  Ours.send(encode(With));
  return std::move(Ours);
}

std::shared_ptr<Preamble> Preamble::extend(std::shared_ptr<Preamble> Below,
                                           const Continuation &Headers) {
  auto Made = std::make_shared<Preamble>();
  Made->Tier = Below->Tier + 1;
  Made->Connection = Below->branch(Headers);
  Made->Below = std::move(Below);
  return Made->Connection.receive() ? Made : nullptr;
}

Preamble::~Preamble() {
  // The process exits when its connection is closed.
  Connection = Socket();
  if (Process != 0)
    waitpid(Process, nullptr, 0);
}

Reply Preamble::parse(const std::string &File, const LibraryHints &Hints) {
  Reply Answer;
  if (const auto Bytes = branch({/*IsSource=*/true, File, Hints}).receive())
    decode(*Bytes, Answer);
  // A fit is owed to every tier, and a misfit only to the one that causes it.
  const unsigned Unfit =
      std::min(std::max(Answer.UnfitTier, LibraryTier), Tier);
  for (Preamble *Used = this; Used; Used = Used->Below.get()) {
    Used->Fits += Answer.Fits;
    Used->Misfits += !Answer.Fits && !Answer.LacksHeader && Used->Tier == Unfit;
  }
  return Answer;
}

Preamble *Preamble::below(unsigned Unfit) const {
  Preamble *Lower = Below.get();
  while (Lower && Lower->Tier >= Unfit)
    Lower = Lower->Below.get();
  return Lower && Lower->Tier >= LibraryTier ? Lower : nullptr;
}

} // namespace lifecycle
