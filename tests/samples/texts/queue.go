package queue

import (
	"errors"
	"sync"
)

// ErrEmpty is what Pop returns when nothing waits.
var ErrEmpty = errors.New("queue: empty")

type Queue[T any] struct {
	mu    sync.Mutex	// guards items
	items []T		// oldest first
}

func (q *Queue[T]) Pop() (item T, err error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if len(q.items) == 0 {
		return item, ErrEmpty
	}
	item, q.items = q.items[0], q.items[1:]
	return item, nil
}

/* Tag is `raw`, and 'x' a rune. */
