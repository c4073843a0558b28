#pragma once

#include "report/histogram.hpp"

#include <atomic>
#include <chrono>
#include <functional>
#include <future>
#include <vector>

namespace td {

/// Is told, a few times a second, how many pieces of work have been started.
using Progress = std::function<void(Count started)>;

/// Calls `work(total, index)` for each index below `count`, on several threads that each keep a Total of
/// their own, and adds those up. If one throws, the others soon stop.
template <class Total, class Work>
Total total_in_parallel(Count count, unsigned jobs, const Progress& progress, Work work) {
    std::atomic<Count> next = 0;
    const auto share = [&] {
        Total total;
        try {
            for (Count index = next++; index < count; index = next++) work(total, index);
        } catch (...) {
            next = count;
            throw;
        }
        return total;
    };
    std::vector<std::future<Total>> shares(std::min<Count>(jobs, count));
    for (std::future<Total>& one : shares) one = std::async(std::launch::async, share);

    Total sum;
    for (std::future<Total>& one : shares) {
        while (one.wait_for(std::chrono::milliseconds(200)) != std::future_status::ready)
            progress(std::min(next.load(), count));
        sum.add(one.get());
    }
    return sum;
}

} // namespace td
