CC	= cc
CFLAGS	= -O2 -Wall \
	  -Wextra
OBJECTS	= main.o queue.o

.PHONY: all clean

all: queue

queue: $(OBJECTS)
	$(CC) $(CFLAGS) -o $@ $^

%.o: %.c
	@echo "compiling $<"
	$(CC) $(CFLAGS) -c $<	# one at a time

clean:
	rm -f queue ${OBJECTS}
