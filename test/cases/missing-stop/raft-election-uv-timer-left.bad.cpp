// case: stop ends the heartbeat timer and leaves the election timer repeating
// pkg: libuv
#include <uv.h>

enum class Role { Follower, Candidate, Leader };

// Nodes live as long as their loop.
class RaftNode {
public:
  explicit RaftNode(uv_loop_t *loop) {
    uv_timer_init(loop, &heartbeat_);
    uv_timer_init(loop, &election_);
    heartbeat_.data = this;
    election_.data = this;
  }

  void start() {
    uv_timer_start(&heartbeat_, &thunk<&RaftNode::beat>, 50, 50);
    uv_timer_start(&election_, &thunk<&RaftNode::stand>, 300, 300); // expect: missing-stop 'election_'
  }

  void voteReceived(unsigned term) {
    if (role_ == Role::Candidate && term == term_ && ++votes_ >= 2)
      role_ = Role::Leader;
  }

  void stop() {
    role_ = Role::Follower;
    retire(heartbeat_);
  }

private:
  template <void (RaftNode::*Fn)()> static void thunk(uv_timer_t *t) {
    (static_cast<RaftNode *>(t->data)->*Fn)();
  }

  static void retire(uv_timer_t &t) {
    uv_timer_stop(&t);
    uv_close(reinterpret_cast<uv_handle_t *>(&t), nullptr);
  }

  void beat() {
    if (role_ == Role::Leader)
      ++beats_;
  }

  void stand() {
    if (role_ == Role::Leader)
      return;
    role_ = Role::Candidate;
    ++term_;
    votes_ = 1;
  }

  uv_timer_t heartbeat_;
  uv_timer_t election_;
  Role role_ = Role::Follower;
  unsigned term_ = 0, votes_ = 0, beats_ = 0;
};
