#include "engine/studio/files/side_files.h"

#include <algorithm>

#include "engine/core/text.h"
#include "engine/gltf/address.h"
#include "engine/studio/files/paths.h"

namespace yard::studio {
namespace {

/// From the surest.
enum class Likeness : std::uint8_t { Path, FoldedPath, FolderAndName, Name, FoldedName };
constexpr std::size_t likeness_count = 5;

std::string likeness_key(Likeness likeness, std::string_view path) {
    switch (likeness) {
        case Likeness::Path: return std::string(path);
        case Likeness::FoldedPath: return folded(path);
        case Likeness::FolderAndName: {
            const std::string_view folder = folder_in(path);
            return folded(path.substr(folder.empty() ? 0 : folder_in(folder.substr(0, folder.size() - 1)).size()));
        }
        case Likeness::Name: return std::string(file_name_in(path));
        case Likeness::FoldedName: return folded(file_name_in(path));
    }
    std::unreachable();
}

class SideFileMatcher {
public:
    SideFileMatcher(std::span<const Source> sources, std::string_view folder) : sources_(sources), folder_(folder) {}

    /// Matches what is still unmatched, and is this much like a file.
    void match(std::map<std::string, SideFile>& matches, Likeness likeness) {
        const std::multimap<std::string, const Source*> files = index_by(likeness);
        for (auto& [address, match] : matches) {
            if (match.source != nullptr || !match.doubt.empty()) continue;
            const std::string path = side_path_of(address);
            std::string key = likeness_key(likeness, path);
            // Some programs leave a % in a name as it is.
            if (!files.contains(key) && !leaves_folder(address)) key = likeness_key(likeness, plain_path(address));
            const auto [first, end] = files.equal_range(key);
            if (first == end) continue;
            if (const auto second = std::next(first); second != end) {
                match.doubt = in_quotes(path) + " could be " + in_quotes(first->second->path) + " or " +
                              in_quotes(second->second->path) + '.';
            } else {
                claim(*first->second, path, match, likeness);
            }
        }
    }

private:
    struct Claim {
        std::string path;
        Likeness likeness;
        SideFile* match;
    };

    [[nodiscard]] std::string_view path_from_folder(const Source& source) const {
        return std::string_view(source.path).substr(source.path.starts_with(folder_) ? folder_.size() : 0);
    }

    [[nodiscard]] std::multimap<std::string, const Source*> index_by(Likeness likeness) const {
        std::multimap<std::string, const Source*> files;
        for (const Source& source : sources_) {
            if (source.is_loose || source.path.starts_with(folder_))
                files.emplace(likeness_key(likeness, path_from_folder(source)), &source);
        }
        return files;
    }

    /// One file cannot stand for both wood/colour.png and steel/colour.png.
    void claim(const Source& source, const std::string& path, SideFile& match, Likeness likeness) {
        const Claim& first = claims_.try_emplace(&source, path, likeness, &match).first->second;
        if (likeness <= Likeness::FoldedPath || folded(first.path) == folded(path)) {
            match.source = &source;
            match.is_elsewhere = likeness > Likeness::FoldedPath && path_from_folder(source).contains('/');
        } else if (first.likeness == likeness) {
            match.doubt =
                in_quotes(source.path) + " could be " + in_quotes(first.path) + " or " + in_quotes(path) + '.';
            *first.match = match;
        }
    }

    std::span<const Source> sources_;
    std::string_view folder_;
    std::map<const Source*, Claim> claims_;
};

}  // namespace

std::string side_path_of(std::string_view address) {
    const std::string decoded = gltf::percent_decoded(address);
    const std::string path = plain_path(decoded);
    return leaves_folder(decoded) ? std::string(file_name_in(path)) : path;
}

std::map<std::string, SideFile> match_side_files(std::span<const std::string> addresses,
                                                 std::span<const Source> sources, std::string_view folder) {
    std::map<std::string, SideFile> matches;
    for (const std::string& address : addresses) matches.try_emplace(address);
    SideFileMatcher matcher(sources, folder);
    for (std::size_t likeness = 0; likeness < likeness_count; ++likeness)
        matcher.match(matches, static_cast<Likeness>(likeness));
    return matches;
}

}  // namespace yard::studio
