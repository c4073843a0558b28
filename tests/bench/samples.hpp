#pragma once

#include <benchmark/benchmark.h>

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <span>
#include <vector>

namespace td {

/// Times pieces of work one by one, and reports how they were spread when it ends.
class Samples {
public:
    explicit Samples(benchmark::State& state) : state_(state) {}
    Samples(const Samples&) = delete;
    Samples& operator=(const Samples&) = delete;

    ~Samples() {
        if (times_.empty()) return;
        std::ranges::sort(times_);
        state_.counters["median_ms"] = times_[times_.size() / 2];
        state_.counters["p99_ms"] = times_[times_.size() * 99 / 100];
        state_.counters["worst_ms"] = times_.back();
    }

    /// In processor time, so that a busy machine does not show as slow work.
    template <class Work>
    void time(Work work) {
        const std::clock_t start = std::clock();
        work();
        add(1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    }

    void add(double milliseconds) {
        times_.push_back(milliseconds);
        state_.SetIterationTime(milliseconds / 1000);
    }

    std::size_t count() const { return times_.size(); }

private:
    benchmark::State& state_;
    std::vector<double> times_;
};

/// Its iterations are timed by Samples.
inline benchmark::internal::Benchmark* sampled(benchmark::internal::Benchmark* bench, int iterations) {
    return bench->Iterations(iterations)->UseManualTime()->Unit(benchmark::kMillisecond);
}

/// The whole of a benchmark's main. `add_all` is given the arguments that are not the library's.
template <class AddAll>
int run_benchmarks(int count, char** arguments, AddAll add_all) try {
    benchmark::Initialize(&count, arguments);
    add_all(std::span(arguments, count).subspan(1));
    benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
}

} // namespace td
