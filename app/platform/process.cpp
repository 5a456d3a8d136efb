#include "platform/process.h"

#include "core/error.h"
#include "platform/event_loop.h"

#include <array>
#include <csignal>

namespace shaderlab {
namespace {

constexpr std::size_t mostOutput = 4 << 20;

uv_stream_t* streamOf(uv_pipe_t& pipe) {
    return reinterpret_cast<uv_stream_t*>(&pipe);
}

Names environmentWith(Names entries) {
    uv_env_item_t* items = nullptr;
    int count = 0;
    uv_os_environ(&items, &count);
    for (int i = 0; i < count; ++i) {
        const std::string prefix = std::string(items[i].name) + "=";
        if (std::ranges::none_of(
                entries, [&](const std::string& entry) { return entry.starts_with(prefix); })) {
            entries.push_back(prefix + items[i].value);
        }
    }
    uv_os_free_environ(items, count);
    return entries;
}

std::vector<char*> pointersTo(Names& texts) {
    std::vector<char*> pointers;
    for (std::string& text : texts) {
        pointers.push_back(text.data());
    }
    pointers.push_back(nullptr);
    return pointers;
}

void collect(uv_pipe_t& pipe, std::string& into) {
    pipe.data = &into;
    const auto allocate = [](uv_handle_t*, std::size_t, uv_buf_t* buffer) {
        thread_local std::array<char, 16384> space;
        *buffer = uv_buf_init(space.data(), space.size());
    };
    uv_read_start(streamOf(pipe), allocate,
                  [](uv_stream_t* stream, ssize_t count, const uv_buf_t* buffer) {
                      auto& text = *static_cast<std::string*>(stream->data);
                      if (count < 0) {
                          EventLoop::close(stream);
                      } else if (text.size() < mostOutput) {
                          text.append(buffer->base, count);
                      }
                  });
}

} // namespace

struct Process::State {
    uv_process_t process{};
    std::array<uv_pipe_t, 3> pipes{};
    uv_timer_t timer{};
    ProcessResult result;
    bool running = false;
    EventLoop loop;
};

Process::Process(const Names& arguments, const Options& options)
    : state_(std::make_unique<State>()) {
#ifndef _WIN32
    std::signal(SIGPIPE, SIG_IGN); // A child that stops reading must not end this process.
#endif
    State& state = *state_;
    std::array<uv_stdio_container_t, 3> streams{};
    for (std::size_t i = 0; i < streams.size(); ++i) {
        uv_pipe_init(state.loop.get(), &state.pipes[i], 0);
        streams[i].flags = static_cast<uv_stdio_flags>(
            UV_CREATE_PIPE | (i == 0 ? UV_READABLE_PIPE : UV_WRITABLE_PIPE));
        streams[i].data.stream = streamOf(state.pipes[i]);
    }
    Names ownArguments = arguments;
    Names environment = environmentWith(options.environment);
    std::vector<char*> argumentPointers = pointersTo(ownArguments);
    std::vector<char*> environmentPointers = pointersTo(environment);
    uv_process_options_t spawn{};
    spawn.file = argumentPointers[0];
    spawn.args = argumentPointers.data();
    spawn.env = environmentPointers.data();
    spawn.cwd = options.folder.empty() ? nullptr : options.folder.c_str();
    spawn.stdio = streams.data();
    spawn.stdio_count = streams.size();
    spawn.exit_cb = [](uv_process_t* process, std::int64_t status, int signal) {
        State& ended = *static_cast<State*>(process->data);
        ended.result.status = static_cast<int>(status);
        ended.result.signal = signal;
        ended.running = false;
        uv_timer_stop(&ended.timer);
    };
    uv_timer_init(state.loop.get(), &state.timer);
    state.process.data = state.timer.data = &state;
    if (const int error = uv_spawn(state.loop.get(), &state.process, &spawn); error != 0) {
        throw Error(fmt::format("cannot start {}: {}", arguments[0], uv_strerror(error)));
    }
    state.running = true;
    collect(state.pipes[1], state.result.output);
    collect(state.pipes[2], state.result.errors);
}

Process::~Process() {
    if (state_->running) {
        uv_process_kill(&state_->process, SIGKILL);
    }
    while (state_->running) {
        uv_run(state_->loop.get(), UV_RUN_ONCE);
    }
}

bool Process::write(std::string_view bytes) {
    constexpr int pending = 1;
    int status = pending;
    uv_write_t request{};
    request.data = &status;
    const uv_buf_t buffer =
        uv_buf_init(const_cast<char*>(bytes.data()), static_cast<unsigned>(bytes.size()));
    const auto done = [](uv_write_t* written, int error) {
        *static_cast<int*>(written->data) = error;
    };
    if (uv_write(&request, streamOf(state_->pipes[0]), &buffer, 1, done) != 0) {
        return false;
    }
    while (status == pending) {
        uv_run(state_->loop.get(), UV_RUN_ONCE);
    }
    return status == 0;
}

ProcessResult Process::finish(double timeoutSeconds) {
    State& state = *state_;
    EventLoop::close(state.pipes.data());
    if (timeoutSeconds > 0 && state.running) {
        const auto expire = [](uv_timer_t* timer) {
            State& late = *static_cast<State*>(timer->data);
            late.result.timedOut = true;
            uv_process_kill(&late.process, SIGKILL);
        };
        uv_update_time(state.loop.get());
        uv_timer_start(&state.timer, expire, static_cast<std::uint64_t>(timeoutSeconds * 1000), 0);
    }
    uv_run(state.loop.get(), UV_RUN_DEFAULT);
    return state.result;
}

bool Process::isRunning() {
    uv_run(state_->loop.get(), UV_RUN_NOWAIT);
    return state_->running;
}

const std::string& Process::output() {
    uv_run(state_->loop.get(), UV_RUN_NOWAIT);
    return state_->result.output;
}

int Process::id() const {
    return state_->process.pid;
}

} // namespace shaderlab
