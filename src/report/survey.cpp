#include "report/survey.hpp"

namespace td {

void Survey::add(const Survey& other) {
    count += other.count;
    rebuilt += other.rebuilt;
    failures.insert(other.failures.begin(), other.failures.end());
    microseconds.add(other.microseconds);
    statistics.add(other.statistics);
}

Survey take_survey(const Catalog& catalog, const FloorRequest& first, Count count, unsigned jobs,
                   const Progress& progress) {
    return total_in_parallel<Survey>(count, jobs, progress, [&](Survey& survey, Count index) {
        FloorRequest request = first;
        request.seed = first.seed + index;

        const auto start = std::chrono::steady_clock::now();
        const Result<Generated> generated = generate_counted(catalog, request);
        const auto taken =
            std::chrono::round<std::chrono::microseconds>(std::chrono::steady_clock::now() - start);

        ++survey.count;
        survey.microseconds.add(static_cast<int>(taken.count()));
        if (!generated) {
            survey.failures.emplace(request.seed, generated.error().cause);
            return;
        }
        if (generated->rebuilds > 0) ++survey.rebuilt;
        survey.statistics.add(catalog, generated->floor);
    });
}

} // namespace td
