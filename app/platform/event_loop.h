#pragma once

#include <uv.h>

namespace shaderlab {

/// A libuv loop that closes its handles as it goes, so it must be destroyed before they are.
class EventLoop {
public:
    EventLoop() { uv_loop_init(&loop_); }
    EventLoop(const EventLoop&) = delete;
    EventLoop& operator=(const EventLoop&) = delete;
    ~EventLoop() {
        uv_walk(
            &loop_, [](uv_handle_t* handle, void*) { close(handle); }, nullptr);
        uv_run(&loop_, UV_RUN_DEFAULT);
        uv_loop_close(&loop_);
    }

    uv_loop_t* get() { return &loop_; }

    template <typename Handle>
    static void close(Handle* handle, uv_close_cb then = nullptr) {
        auto* general = reinterpret_cast<uv_handle_t*>(handle);
        if (uv_is_closing(general) == 0) {
            uv_close(general, then);
        }
    }

private:
    uv_loop_t loop_{};
};

} // namespace shaderlab
