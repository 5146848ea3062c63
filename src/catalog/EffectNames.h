// How catalogs and dumps spell each effect.
#pragma once

#include "catalog/Effect.h"
#include <utility>

namespace lifecycle {

inline constexpr std::pair<const char *, Effect> EffectNames[] = {
    {"start", Effect::Start},
    {"stop", Effect::Stop},
    {"stop-attached", Effect::StopAttached},
    {"request", Effect::Request},
    {"interrupt", Effect::Interrupt},
    {"wait", Effect::Wait},
    {"detach", Effect::Detach},
    {"close", Effect::Close},
    {"abort", Effect::Abort},
    {"once", Effect::Once},
    {"block", Effect::Block},
    {"serve", Effect::Serve},
    {"timed", Effect::Timed},
    {"unblock", Effect::Unblock},
    {"wake", Effect::Wake},
    {"wake-one", Effect::Wake | Effect::WakeOne},
    {"poll", Effect::Poll},
    {"checkpoint", Effect::Checkpoint},
    {"lock", Effect::Lock},
    {"unlock", Effect::Unlock},
    {"shared", Effect::Shared},
    {"post", Effect::Post},
    {"attach", Effect::Attach},
    {"trigger", Effect::Trigger},
    {"belong", Effect::Belong},
    {"adopt", Effect::Adopt},
    {"keep", Effect::Keep},
    {"escape", Effect::HandOver},
    {"watch-signal", Effect::WatchSignal},
    {"await-signal", Effect::AwaitSignal},
    {"in-signal", Effect::InSignal},
    {"fork", Effect::Fork},
    {"daemon", Effect::Daemon},
    {"interactive", Effect::Interactive},
    {"rethrow", Effect::Rethrow},
    {"fleeting", Effect::Fleeting},
    {"not-reentrant", Effect::NotReentrant},
    {"partial", Effect::Partial},
    {"finite", Effect::Finite},
    {"pending-only", Effect::PendingOnly},
    {"mask", Effect::Mask},
    {"needs-mask", Effect::NeedsMask},
    {"restarts", Effect::Restarts},
    {"threaded", Effect::Threaded},
    {"lingers", Effect::Lingers},
    {"releases", Effect::Releases},
    {"hook", Effect::Hook},
    {"unhook", Effect::Unhook},
    {"gui", Effect::Gui},
    {"prompt", Effect::Prompt},
    {"exit", Effect::Exit},
    {"at-exit", Effect::AtExit},
};

} // namespace lifecycle
