/// Time spent computing. Unlike the time of day, it does not run faster on a busy machine.
package enum ProcessorTime {
  package static var ofThread: Duration { read(CLOCK_THREAD_CPUTIME_ID) }
  package static var ofProcess: Duration { read(CLOCK_PROCESS_CPUTIME_ID) }
  package static let coreCount = max(1, sysconf(Int32(_SC_NPROCESSORS_ONLN)))

  package static func of(_ child: Subprocess) -> Duration {
    var clock = clockid_t()
    return clock_getcpuclockid(child.id, &clock) == 0 ? read(clock) : .zero
  }

  private static func read(_ clock: clockid_t) -> Duration {
    var time = timespec()
    clock_gettime(clock, &time)
    return .seconds(time.tv_sec) + .nanoseconds(time.tv_nsec)
  }
}
