#include "cli/commands.hpp"
#include "report/ending.hpp"
#include "store/trace.hpp"

#include <fstream>

namespace td {

Status retrace(const Catalog& catalog, const RetraceOptions& options, const Console& console) {
    Status status = Status::Success;
    std::ifstream stream(options.file);
    for (const Trace& trace : read_traces(stream, options.file, catalog)) {
        if (const Result<Run> run = follow(trace, catalog)) {
            console.results << (options.json ? ending_json : ending_text)(Ending(*run));
        } else {
            console.messages << run.error().cause << '\n';
            status = Status::WorkFailed;
        }
    }
    return status;
}

} // namespace td
