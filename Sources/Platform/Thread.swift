/// Runs `work` on a thread of its own.
///
/// For work that blocks or is waited for. Dispatch has one worker for each core: if all of them
/// wait for a job that is still queued, the pool starves for a second before it adds a thread.
package func startThread(_ work: @escaping @Sendable () -> Void) {
  final class Job {
    let run: () -> Void
    init(_ run: @escaping () -> Void) { self.run = run }
  }
  var thread = pthread_t()
  let status = pthread_create(
    &thread, nil,
    { job in
      if let job { Unmanaged<Job>.fromOpaque(job).takeRetainedValue().run() }
      return nil
    }, Unmanaged.passRetained(Job(work)).toOpaque())
  // At the system's limit on threads, the work is still done.
  if status == 0 { pthread_detach(thread) } else { work() }
}
