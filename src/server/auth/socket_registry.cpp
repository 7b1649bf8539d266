#include "server/auth/socket_registry.h"

#include <algorithm>
#include <utility>

#include "server/common/refusal_log.h"

namespace yard::auth {

void SocketRegistry::Release::operator()(SocketRegistry* socket_registry) const {
    const std::scoped_lock lock(socket_registry->mutex_);
    socket_registry->entries_.erase(entry);
}

SocketRegistry::SocketRegistry(const Accounts& accounts, const server::SocketLimits& limits)
    : accounts_(accounts), limits_(limits) {}

Result<SocketRegistry::Registration> SocketRegistry::admit(const std::optional<SignIn>& sign_in,
                                                           std::function<void()> on_signed_out) {
    const std::scoped_lock lock(mutex_);
    if (std::ssize(entries_) >= limits_.max_sockets) {
        server::log_refusal("a player, since the server is full", "--max-sockets");
        return failure("The server is full.");
    }
    if (!sign_in) return Registration(this, {entries_.emplace(entries_.end())});
    if (std::ranges::count(entries_, sign_in->account.id, &Entry::account) >= limits_.max_sockets_per_account) {
        server::log_refusal("a player who is in too many rooms at once", "--max-sockets-per-account");
        return failure("You are in too many rooms at once.");
    }
    return Registration(
        this, {entries_.emplace(entries_.end(), sign_in->account.id, sign_in->token.hash, std::move(on_signed_out))});
}

void SocketRegistry::check() {
    std::vector<std::string> hashes;
    std::unique_lock lock(mutex_);
    for (const Entry& entry : entries_) {
        if (entry.account) hashes.push_back(entry.token_hash);
    }
    lock.unlock();  // Threads that run rooms take this lock, and must not wait for the store.

    std::vector<std::string> ended = accounts_.ended(hashes);
    std::ranges::sort(ended);

    lock.lock();
    for (const Entry& entry : entries_) {
        if (std::ranges::binary_search(ended, entry.token_hash)) entry.on_signed_out();
    }
}

}  // namespace yard::auth
