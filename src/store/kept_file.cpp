#include "store/kept_file.hpp"

#include "core/files.hpp"
#include "core/os.hpp"
#include "core/result.hpp"

#include <fmt/core.h>

namespace td {
namespace {

std::string short_name(const std::filesystem::path& file) {
    return file.filename().string();
}

} // namespace

void KeptFile::read(const Reader& reader, News& news) {
    Finding finding = read_one(file_, reader, news);
    if (finding == Finding::Nothing) {
        const auto restore = [&](std::string_view text) {
            reader(text);
            news.push_back(short_name(file_) + " is restored from its last good copy.");
            write(text, news);
        };
        finding = read_one(beside("copy"), restore, news);
    }
    if (finding == Finding::LeftAlone) writable_ = false;
}

KeptFile::Finding KeptFile::read_one(const std::filesystem::path& file, const Reader& reader,
                                     News& news) const {
    std::string trouble;
    try {
        if (!std::filesystem::exists(file)) return Finding::Nothing;
        try {
            reader(read_whole(file));
            return Finding::Read;
        } catch (const InputError& damage) {
            return set_aside(file, damage.what(), news);
        }
    } catch (const NewerFormat&) {
        trouble = "is from a newer release";
    } catch (const NotForNow& lack) {
        trouble = lack.what();
    } catch (const std::system_error& error) {
        trouble = fmt::format("cannot be read ({})", error.code().message());
    }
    news.push_back(fmt::format("{} {}. It is left alone, and nothing will be saved in its place.",
                               short_name(file), trouble));
    return Finding::LeftAlone;
}

KeptFile::Finding KeptFile::set_aside(const std::filesystem::path& file, std::string_view cause,
                                      News& news) const {
    if (!writable_) return Finding::Nothing;
    const auto place = unused_name(file_.parent_path(), file_.stem().string() + ".damaged", ".json");
    std::filesystem::rename(file, place);
    news.push_back(
        fmt::format("{} is damaged: {}. It is set aside as {}.", short_name(file), cause, short_name(place)));
    return Finding::Nothing;
}

void KeptFile::write(std::string_view text, News& news) {
    if (!writable_) return;
    try {
        // Stopped between any two of these steps, the folder holds the old text or the new, whole.
        write_through(beside("new"), text);
        if (std::filesystem::exists(file_)) std::filesystem::rename(file_, beside("copy"));
        std::filesystem::rename(beside("new"), file_);
        failing_ = false;
    } catch (const std::system_error& error) {
        // On a full disk, what was written would take the room that a smaller file needs.
        std::error_code ignored;
        std::filesystem::remove(beside("new"), ignored);
        if (std::exchange(failing_, true)) return;
        news.push_back(fmt::format("{} was not saved ({}). The last save stands, and play goes on.",
                                   short_name(file_), error.code().message()));
    }
}

void KeptFile::remove(News& news) {
    if (!writable_) return;
    for (const std::filesystem::path& file : {beside("new"), beside("copy"), file_}) {
        std::error_code error;
        std::filesystem::remove(file, error);
        if (error) news.push_back(fmt::format("{} was not removed ({}).", short_name(file), error.message()));
    }
}

bool KeptFile::was_removed() const {
    std::error_code error;
    return !exists(file_, error) && !error && !exists(beside("new"), error);
}

std::filesystem::path KeptFile::beside(std::string_view role) const {
    return std::filesystem::path(file_).replace_extension(fmt::format("{}.json", role));
}

} // namespace td
