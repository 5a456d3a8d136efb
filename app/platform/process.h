#pragma once

#include "core/text.h"

#include <memory>

namespace shaderlab {

struct ProcessResult {
    int status = 0;
    int signal = 0; // Not 0 where it crashed or was killed.
    bool timedOut = false;
    std::string output;
    std::string errors;
};

/// A child process. Arguments reach it as they are, through no shell. It dies with this object.
class Process {
public:
    struct Options {
        std::string folder; // Empty for the present one.
        Names environment;  // NAME=VALUE, on top of this process's own.
    };

    /// A program that cannot be started is an error.
    explicit Process(const Names& arguments, const Options& options = {});
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    /// To its standard input. False where it no longer reads.
    bool write(std::string_view bytes);
    /// Ends its input and waits. Past the time limit it is killed; 0 is no limit.
    ProcessResult finish(double timeoutSeconds = 0);
    bool isRunning();
    /// What it has printed so far.
    const std::string& output();
    int id() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace shaderlab
