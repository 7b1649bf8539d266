// sample_site.h: a small site with the layout of the real one. Each file's content says which it is.
#pragma once

#include "server/http/site.h"

namespace yard::server {

inline FileContents sample_contents() {
    return {
        {"404.html", R"(<base href="/">lost)"},
        {"404.html.br", "lost, brotli"},
        {"assets/font-1a.woff2", "font"},
        {"assets/park-2b.js", "script"},
        {"assets/park-2b.js.br", "script, brotli"},
        {"assets/park-2b.js.gz", "script, gzip"},
        {"assets/park-3c.wasm", "module"},
        {"index.html", "hub"},
        {"park/free/index.html", "free play"},
        {"park/index.html", "title"},
        {"park/play/courtyard/index.html", "courtyard"},
        {"robots.txt", "robots"},
    };
}

inline Site sample_site(std::string_view sub_path = "") {
    return Site::from_contents(sample_contents(), sub_path).value();
}

}  // namespace yard::server
