# Two replicas of the Postgres server. It expects a Secret named plugboard with the keys token, secret and database-url.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: plugboard-postgres
spec:
  replicas: 2
  selector:
    matchLabels: { app: plugboard-postgres }
  template:
    metadata:
      labels: { app: plugboard-postgres }
    spec:
      # The drain delay, then 20 s for calls and 10 s for writes that have begun.
      terminationGracePeriodSeconds: 45
      automountServiceAccountToken: false
      securityContext: { runAsNonRoot: true, fsGroup: 1000 }
      containers:
        - name: server
          image: plugboard-postgres:0.1.0
          args: [--stateless, --drain-delay, '6', --public-url, 'https://mcp.example.com/mcp']
          env:
            - { name: PLUGBOARD_TOKEN_FILE, value: /secrets/token }
            - { name: PLUGBOARD_SECRET_FILE, value: /secrets/secret }
            - { name: DATABASE_URL_FILE, value: /secrets/database-url }
          ports:
            - { name: http, containerPort: 8080 }
          livenessProbe:
            httpGet: { path: /healthz, port: http }
          readinessProbe:
            httpGet: { path: /readyz, port: http }
            periodSeconds: 2
            failureThreshold: 1
          resources:
            requests: { cpu: 100m, memory: 128Mi }
            limits: { memory: 512Mi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: secrets, mountPath: /secrets, readOnly: true }
            - { name: state, mountPath: /state }
      volumes:
        - name: secrets
          secret: { secretName: plugboard }
        # The audit log goes with the pod. To keep it, mount a volume that lasts or ship the files.
        - name: state
          emptyDir: {}
---
apiVersion: v1
kind: Service
metadata:
  name: plugboard-postgres
spec:
  selector: { app: plugboard-postgres }
  ports:
    - { port: 80, targetPort: http }
